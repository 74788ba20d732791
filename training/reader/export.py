"""Writes a checkpoint as a calibrated int8 model, with its tokeniser and its part of reader.json."""

import argparse
import json
import zlib
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from batches import pack
from calibration import fit_temperatures, print_scores
from checkpoint import Checkpoint
from graph import build
from heads import HEADS, KINDS, SPANS
from matching import fit_matching
from mixture import load_rows
from rows import Row
from runtime import Reader
from text import MAX_QUESTION_TOKENS, MAX_TOKENS
from vocabulary import prune

CHECKED_ROWS = 400
LEAST_AGREEMENT = 0.97
# Low, since a reply that is held back only costs approved wording.
GUARD_THRESHOLD = 0.3


@torch.no_grad()
def _check(checkpoint: Checkpoint, reader: Reader, rows: list[Row], logits: Tensor) -> None:
    """The int8 graph must agree with the trained model, and a question must not touch the message's heads."""
    exported = {id(row): row_logits for row, row_logits in zip(rows, logits, strict=True)}
    sample = rows[:: max(1, len(rows) // CHECKED_ROWS)]
    same = [
        trained[span].argmax() == exported[id(row)][span].argmax()
        for batch in pack(sample, checkpoint.speller)
        for row, trained in zip(batch.rows, checkpoint.model.eval()(batch), strict=True)
        for head, span in SPANS.items()
        if head in row.labels
    ]
    print(f"int8 and float agree on {np.mean(same):.1%} of {len(same)} labels")
    if np.mean(same) < LEAST_AGREEMENT:
        raise SystemExit("The int8 model is too far from the trained one.")

    for row in filter(lambda row: row.kind, sample):
        if np.delete(reader.logits(row.text) - exported[id(row)].numpy(), SPANS["y"]).any():
            raise SystemExit(f"A question changed the reading of: {row.text}")


def _gzipped(graph: bytes) -> bytes:
    """Weights hold no repeats, and a search for them makes the file larger."""
    packer = zlib.compressobj(wbits=zlib.MAX_WBITS + 16, memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY)
    return packer.compress(graph) + packer.flush()


def _describe(folder: Path, reader: Reader, thresholds: list[float]) -> None:
    path, speller = folder / "reader.json", reader.speller
    languages = json.loads(path.read_text())["languages"] if path.exists() else {}
    languages[speller.language] = {
        "maxTokens": MAX_TOKENS[speller.language],
        "maxQuestionTokens": MAX_QUESTION_TOKENS,
        "cls": speller.cls,
        "sep": speller.sep,
        "kindTokens": speller.kinds,
        "thresholds": dict(zip(("ask", "askLong", "page", "guard"), thresholds, strict=True)),
    }
    description = {"version": 1, "heads": HEADS, "kinds": KINDS, "languages": languages}
    path.write_text(json.dumps(description, indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--thresholds", type=float, nargs=3, required=True, metavar=("ASK", "ASK_LONG", "PAGE"))
    options = parser.parse_args()

    torch.set_num_threads(1)
    checkpoint = Checkpoint.load(options.checkpoint)
    language = checkpoint.speller.language
    rows = load_rows(language)
    trained = [row for row in rows if row.draws >= 0.3 and not row.dev]
    speller, kept = prune(checkpoint.speller, trained)
    matching = fit_matching(checkpoint.model, checkpoint.speller, trained)

    dev = [row for row in rows if row.dev and row.draws >= 0.6]
    reader = Reader(build(checkpoint.model, kept, {}, matching), speller)
    logits = torch.tensor(np.array([reader.logits(row.text, row.kind, row.question) for row in dev]))
    temperatures = fit_temperatures(logits, dev)
    print_scores(logits, dev, temperatures)
    _check(checkpoint, reader, dev, logits)

    options.folder.mkdir(parents=True, exist_ok=True)
    graph = build(checkpoint.model, kept, temperatures, matching)
    (options.folder / f"{language}.onnx.gz").write_bytes(_gzipped(graph))
    speller.tokenizer.save(str(options.folder / f"{language}.tokenizer.json"), pretty=False)
    _describe(options.folder, reader, [*options.thresholds, GUARD_THRESHOLD])


if __name__ == "__main__":
    main()
