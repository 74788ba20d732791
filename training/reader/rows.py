"""A training row, and the fully labelled rows of written/."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from corpora import share_of
from heads import HEADS, KINDS, REPLY_HEADS, SECOND_LIST
from text import HAN, WORD, normalise

HERE = Path(__file__).parent
DEV_SHARE = 0.06
# Replies are few, and the guard's threshold is chosen on them.
REPLY_DEV_SHARE = 0.12

# For each head, the labels that may be right. A head that is absent teaches nothing.
Labels = dict[str, list[str]]


@dataclass
class Row:
    text: str
    labels: Labels
    source: str
    dev: bool = False
    # How often it is drawn in one pass over the data.
    draws: float = 1.0
    kind: str | None = None
    question: str = ""
    file: str = ""


def is_shortest(text: str) -> bool:
    return len(HAN.findall(text)) + 1.5 * len(WORD.findall(text)) <= 3


def is_dev(text: str, share: float = DEV_SHARE) -> bool:
    """The shortest messages are also the commonest, so the model must meet them all."""
    return share_of(normalise(text)) < share and not is_shortest(text)


def lines(folder: Path) -> Iterator[tuple[Path, int, list[str]]]:
    for path in sorted(folder.glob("*.tsv")):
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
            if line.strip() and not line.startswith("#"):
                yield path, number, [field.strip() for field in line.split("\t")]


def report(path: Path, number: int, error: ValueError) -> None:
    print(f"Skipped {path.name}:{number}: {error}", file=sys.stderr)


def parse_labels(field: str, file_name: str = "", kind: str | None = None) -> Labels:
    if kind is not None and kind not in KINDS:
        raise ValueError(f"{kind} is no kind of question")
    known = {head: names for head, names in HEADS.items() if (head in REPLY_HEADS) == ("-replies" in file_name)}
    known["y"] = KINDS[kind] if kind else []
    unlabelled = {"m"} if "-crisis" in file_name else {"m", "k"}
    defaulted = [] if "-only" in file_name else [head for head in known if head not in unlabelled]
    labels = {head: known[head][:1] for head in defaulted if known[head]}

    for item in [] if field == "-" else field.split():
        head, _, label = item.partition(":")
        if head == "e" and label.endswith("!"):
            label, labels["strong"] = label[:-1], ["yes"]
        if label not in known.get(head, []):
            raise ValueError(f"{item} is no label here")
        labels[head] = [label]
    return labels


def widened(labels: Labels, file_name: str) -> Labels:
    """A story that fits no situation on the first list may fit one on the second."""
    tells = labels.get("a", ["none"])[0] in ("none", "advice", "decision", "hope", "question")
    is_open = labels.get("c") == ["none"] and tells and not re.search(r"-[2-9]\d\.", file_name)
    return {**labels, "c": ["none", *SECOND_LIST]} if is_open else labels


def _draws(file_name: str, text: str, labels: Labels) -> float:
    if "-talk" in file_name:  # Misreadings that were met in conversation.
        return 4
    if "-errors" in file_name or (is_shortest(text) and "y" not in labels):
        return 2
    # These heads have many labels, with a few dozen rows for each.
    return 1.5 if any(labels.get(head, ["none"]) != ["none"] for head in "ackm") else 1


def written_rows() -> Iterator[Row]:
    for path, number, fields in lines(HERE / "written"):
        try:
            if len(fields) not in (2, 4) or not all(fields[:3]):
                raise ValueError("two or four fields are needed")
            field, text, kind, question = fields if len(fields) == 4 else [*fields, None, ""]
            labels = parse_labels(field, path.name, kind)
        except ValueError as error:
            report(path, number, error)
            continue

        share = 0 if "-talk" in path.name else REPLY_DEV_SHARE if "-replies" in path.name else DEV_SHARE
        draws = _draws(path.name, text, labels)
        if not kind and not is_shortest(text):
            labels = widened(labels, path.name)
        yield Row(text, labels, "written", is_dev(text, share), draws, kind, question, path.name)
