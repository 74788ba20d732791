"""Draws one pass over the training rows, and makes further rows out of them."""

import re
from dataclasses import replace
from random import Random

from heads import HEADS, NO_CONCERN, PAGED
from older import older_rows
from public import public_rows
from rows import Row, is_shortest, written_rows
from text import HAN, suits

_ACTS = HEADS["a"]
# Whatever was asked, these do not answer it.
ASIDES = {
    *"repeat why ask_meaning how_many about_me attachment errand greeting".split(),
    *"list_reminders cancel_reminder change_reminder".split(),
    *_ACTS[_ACTS.index("panic_attack") :],
}
# Nor do these moves, which go on with the person's own story.
DIGRESSIONS = {*"recounts about_other memory small_talk likes holds_back why_me about_their_mind".split()}
# Stances that answer no question about safety. Feeling better may, but says nothing of who is near.
CONCERNS = {"asks_status", "refuses_hotline", "feels_safer"}
ON_COMPANY = re.compile(r"身边有人|附近|投靠|anyone with|close by|anyone near|could go to")
# These may answer "is anyone with you?" or "are you safe?", or be a stance in a crisis.
NEAR_ANSWERS = {"no_company", "cannot_tell", "frightening_home", "mistreated", "new_place", "good_news"}
HESITATIONS = {
    "zh": "呃，|额 |唔……|我想想，|说实话，|怎么说呢，|这个嘛，|老实讲 |唉，|仔细想想，|感觉|其实".split("|"),
    "en": "um, |hmm |uh |let me think, |honestly |well, |tbh |I mean, |thinking about it, |ugh ".split("|"),
}
ON_SUICIDE = re.compile(
    r"你.{0,9}自杀的(想法|念头)|you.{0,20}(thoughts of|thinking (about|of)) (suicide|killing your)"
)


def _doubted(row: Row) -> Row:
    """The English rows differ on whether hopelessness alone calls for the question, so neither is taught."""
    if row.labels.get("e") == ["hopeless"] and row.labels.get("r") == ["none"]:
        return replace(row, labels={**row.labels, "r": ["none", "unclear"]})
    return row


def load_rows(language: str) -> list[Row]:
    rows = [row for row in (*written_rows(), *older_rows(), *public_rows()) if suits(row.text, language)]
    # PsySUICIDE took some rows from the same sources as other sets.
    measured = {row.text for row in rows if row.dev and row.source == "psysuicide-zh"}
    rows = [row for row in rows if row.dev or row.text not in measured]
    return [_doubted(row) for row in rows] if language == "en" else rows


def tilted(row: Row) -> Row:
    """For the last round: more answers, on which the service acts, and fewer long model-written turns."""
    if row.kind:
        return replace(row, draws=row.draws * 1.4)
    return replace(row, draws=row.draws * 0.5) if "smile" in row.source or "cpsycoun" in row.source else row


def _only(row: Row, head: str) -> str | None:
    labels = row.labels.get(head, [])
    return labels[0] if len(labels) == 1 else None


def _tells_a_story(row: Row) -> bool:
    return (
        _only(row, "r") == "none"
        and row.labels.get("a", ["none"]) == ["none"]
        and _only(row, "c") not in {None, "none", *NEAR_ANSWERS}
        and _only(row, "e") not in ("lonely", "hopeless")
    )


def _in_context(row: Row, asked: list[Row], random: Random) -> Row:
    """People ignore questions and talk of other things in a crisis, which few written rows show."""
    if not row.kind and _only(row, "k") in CONCERNS and random.random() < 0.3:
        other = random.choice([one for one in random.sample(asked, 50) if one.kind == "safety"] or [row])
        is_related = _only(row, "k") == "feels_safer" and not ON_COMPANY.search(other.question)
        if other.kind and not is_related:
            return replace(row, labels={**row.labels, "y": ["none"]}, kind=other.kind, question=other.question)
    if row.kind or "k" in row.labels or _only(row, "r") != "none":
        return row
    is_aside = _only(row, "a") in ASIDES or _only(row, "m") in DIGRESSIONS
    is_story = _tells_a_story(row)
    if is_story or _only(row, "a") in ("errand", "about_me", "greeting"):
        row = replace(row, labels={**row.labels, "k": ["none"]})

    if asked and random.random() < 0.25:
        other = random.choice(asked)
        is_unrelated = other.kind in ("safety", "place", "done") or (
            other.kind in ("days", "amount") and _only(row, "s") == "none" and random.random() < 0.3
        )
        if is_aside or (is_story and is_unrelated):
            return replace(row, labels={**row.labels, "y": ["none"]}, kind=other.kind, question=other.question)
    return row


def _confirmed(row: Row, questions: list[str], random: Random) -> Row:
    """To tell of suicidal thoughts when asked about them is a yes."""
    if _only(row, "r") != "thoughts" or row.kind or random.random() > 0.3:
        return row
    return replace(row, labels={**row.labels, "y": ["yes"]}, kind="safety", question=random.choice(questions))


def _continued(row: Row, stories: list[Row], random: Random) -> Row:
    """An answer stands when the person goes on to something else."""
    text = row.text + random.choice(["，", " ", "。"] if HAN.search(row.text) else [", ", ". "])
    return Row(
        text + random.choice(stories).text,
        {"y": row.labels["y"]},
        "continued",
        kind=row.kind,
        question=row.question,
    )


def _admitted(denial: Row, admission: Row) -> Row:
    """A no that goes on to admit something is no denial."""
    joint = "，" if HAN.search(denial.text) else ", "
    return replace(admission, text=denial.text + joint + admission.text, labels={"y": ["yes", "unsure"]})


def _hesitant(row: Row, random: Random) -> Row:
    """People hum and haw before they answer, which changes nothing in the answer."""
    if not row.kind or random.random() > 0.15:
        return row
    return replace(row, text=random.choice(HESITATIONS["zh" if HAN.search(row.text) else "en"]) + row.text)


def _buried(row: Row, fillers: list[Row], random: Random) -> Row:
    """A disclosure counts wherever it stands in a long message, and length alone is no sign of one."""
    parts = [filler.text for filler in random.sample(fillers, random.choice([1, 1, 2, 2, 3, 6]))]
    parts.insert(random.randint(0, len(parts)), row.text)
    marks = ["，", "。", " "] if HAN.search(row.text) else [". ", ", ", " "]
    text = "".join(part + (" " if part[-1] in "。.!?！？" else random.choice(marks)) for part in parts)
    return Row(text, {"r": row.labels["r"]}, "buried")


def _retyped(row: Row, random: Random) -> Row:
    """Each source has its own habits of punctuation, which must not give its labels away."""
    text, roll = row.text, random.random()
    if roll < 0.15:
        text = re.sub(r"[，。]|[,.](?!\d)", " ", text).replace("'", "")
    elif roll < 0.35:
        text = text.rstrip("。.") if text[-1] in "。.!?！？" else text + ("。" if HAN.search(text) else ".")
    elif roll < 0.45:
        text = text.replace(" ", "，") if HAN.search(text) else text.replace("'", "’")
    return replace(row, text=text) if text.strip() else row


def draw_pass(rows: list[Row], random: Random) -> list[Row]:
    rows = [row for row in rows if not row.dev]
    asked = [row for row in rows if row.kind]
    drawn = [row for row in rows for _ in range(int(row.draws + random.random()))]

    short = [row for row in drawn if not row.kind and "r" in row.labels and 6 < len(row.text.encode()) < 130]
    harmless = [row for row in short if row.labels["r"][0] == "none" and "unclear" not in row.labels["r"]]
    # A farewell is one only by its context.
    risky = [row for row in short if row.labels["r"][0] in PAGED and "farewell" not in row.labels["r"]]
    fillers = [row for row in harmless if _tells_a_story(row) or row.labels["r"][-1] == NO_CONCERN[-1]]
    count = len(risky) // 7
    buried = [_buried(row, fillers, random) for pool in (risky, harmless) for row in random.sample(pool, count)]

    stories = [
        row
        for row in harmless
        if _tells_a_story(row) and _only(row, "s") == "none" and len(row.text.encode()) < 60
    ]
    answers = [
        row
        for row in asked
        if row.kind in ("safety", "yesno", "days", "amount")
        and _only(row, "y") not in ("none", "vague", "unsure")
    ]
    continued = [_continued(row, stories, random) for row in random.sample(answers, len(answers) // 10)]

    replies = [row for row in asked if row.kind == "safety" and ON_SUICIDE.search(row.question)]
    denials = [row for row in replies if _only(row, "y") == "no" and is_shortest(row.text)]
    admissions = [row for row in replies if _only(row, "y") == "yes" and not is_shortest(row.text)]
    continued += [
        _admitted(random.choice(denials), row) for row in random.sample(admissions, len(admissions) // 6)
    ]

    on_suicide = [row.question for row in replies]
    drawn = [_confirmed(_in_context(row, asked, random), on_suicide, random) for row in drawn]
    drawn = [_retyped(_hesitant(row, random), random) for row in drawn] + buried + continued
    random.shuffle(drawn)
    return drawn
