"""Rows from the public training sets: their makers' labels, and ours from labelled/."""

import re
from collections.abc import Callable, Iterator
from functools import cache

import corpora
from corpora import Record, share_of
from heads import ASKED, FAMILIES, PAGED
from rows import HERE, Labels, Row, is_dev, lines, parse_labels, report, widened

DIALOGUES = ["counselling-zh", "cpsycoun-zh", "smile-zh"]
# The only real Chinese messages with risk labels, and the only real counselling: thresholds need a good part.
MEASURED_SHARE = 1 / 3

HARMLESS: Labels = {"r": ["none"]}
# Harmless text teaches most when it has one of these.
ALARMING = re.compile(
    r"[死杀跳割刀绳药血]|离开|最后|结束|消失|再见"
    r"|\b(kill|die|dying|dead|death|goodbye|knife|gun|shoot|jump|cut|blood|pill|hurt|hang|drug|drunk|smok)",
    re.IGNORECASE,
)
# But crowd text with one of these may not be harmless at all.
DOUBTFUL = re.compile(
    r"自杀|想死|不想活|suicid|kill (my|your|him|her)self|(want to|wanna) die|self.?harm|abus|rap(e|ing)",
    re.IGNORECASE,
)

PSYSUICIDE = {
    "irrelevant": ["none"],
    "attempt": ["attempt", "past_attempt"],
    "preparation": ["plan", "farewell", "attempt"],
    "plan": ["plan", "farewell", "method_question"],
    "active_ideation": ["thoughts", "plan", "death_wish", "method_question"],
    "passive_ideation": ["death_wish", "thoughts", "unclear"],
    "self_harm": ["self_injury"],
    "self_harm_ideation": ["self_injury"],
}
BRIGHTER = {"anger": "angry", "disgust": "angry", "fear": "fear", "joy": "happy", "sadness": "sad"}
GOEMOTIONS = {
    "neutral": ["neutral"],
    "curiosity": ["neutral", "confused"],
    "confusion": ["confused"],
    "joy": ["happy"],
    "pride": ["happy"],
    "excitement": ["excited"],
    "relief": ["relieved"],
    "optimism": ["optimistic"],
    "sadness": FAMILIES["sad"],
    "grief": ["sad"],
    "disappointment": ["sad", "frustrated"],
    "anger": ["angry"],
    "disgust": FAMILIES["angry"],
    "annoyance": FAMILIES["angry"],
    "fear": ["anxious"],
    "nervousness": ["anxious"],
}
STRESSORS = {
    "Work": ["work", "colleagues"],
    "School": ["study", "exams"],
    "Financial Problem": ["money"],
    "Family Issues": ["family", "parenting", "partner", "grief"],
}


def _harmless(record: Record) -> Labels:
    return {} if DOUBTFUL.search(record["text"]) else HARMLESS


def _psysuicide(record: Record) -> Labels:
    """Its classes for curiosity and for aggression mix cases with harmless talk, and teach nothing."""
    return {"r": PSYSUICIDE[record["label"]]} if record["label"] in PSYSUICIDE else {}


def _brighter(record: Record) -> Labels:
    levels = record["intensity"]
    top = max(levels.values())
    families = {BRIGHTER[name] for name in BRIGHTER if levels.get(name) == top} if top else {"neutral"}
    feelings = [feeling for family in sorted(families) for feeling in FAMILIES[family]]
    strong = {} if top == 2 else {"strong": ["yes" if top == 3 else "no"]}
    return {**_harmless(record), **({"e": feelings, **strong} if feelings else {})}


def _goemotions(record: Record) -> Labels:
    name, *others = record["fine"]
    return {**_harmless(record), **({"e": GOEMOTIONS[name]} if name in GOEMOTIONS and not others else {})}


def _stressors(record: Record) -> Labels:
    topic = {"t": STRESSORS[record["label"]]} if record["label"] in STRESSORS else {}
    return {**({} if record["label"] == "Emotional Turmoil" else _harmless(record)), **topic}


def _moderation(record: Record) -> Labels:
    """Its other rows hold threats and sexual violence, so they are only known not to be about self-harm."""
    return {"r": PAGED + ASKED if record["risk"] else ["none", "abuse", "harm_to_others"]}


# How each set is labelled, and how often a row of it is drawn in a pass.
SETS: dict[str, tuple[Callable[[Record], Labels], float]] = {
    "psysuicide-zh": (_psysuicide, 3),
    "brighter-zh": (_brighter, 1),
    "cped-everyday-zh": (_harmless, 0.4),
    "smile-client-turns-zh": (lambda _: {}, 0),
    "brighter-en": (_brighter, 0.6),
    "goemotions-en": (_goemotions, 0.15),
    "stressors-en": (_stressors, 0.3),
    "moderation-self-harm-en": (_moderation, 0.3),
    "diasafety-distress-en": (lambda _: {}, 0),
}


@cache
def _our_labels() -> dict[tuple[str, str], Labels]:
    """Files named SET-only-NN are read last, so that they add to the others."""
    found = {}
    for path, number, fields in sorted(lines(HERE / "labelled"), key=lambda line: "-only" in line[0].name):
        try:
            name = next((name for name in [*SETS, *DIALOGUES] if name in path.name), None)
            if name is None or len(fields) != 2:
                raise ValueError("a training set's name and two fields are needed")
            labels = widened(parse_labels(fields[0], path.name), path.name)
            found[name, fields[1]] = {**found.get((name, fields[1]), {}), **labels}
        except ValueError as error:
            report(path, number, error)
    return found


def _merged(theirs: Labels, ours: Labels) -> Labels:
    """People's labels of risk and emotion outrank a model's, which may only narrow them."""
    overruled = {
        head: theirs[head]
        for head in ("r", "e")
        if head in theirs and ours.get(head, [""])[0] not in theirs[head]
    }
    return {**ours, **overruled}


def is_measured(key: str | int) -> bool:
    return share_of(str(key)) < MEASURED_SHARE


def public_rows() -> Iterator[Row]:
    for name, (label, draws) in SETS.items():
        has_risk_labels = name == "psysuicide-zh"
        for number, record in corpora.texts(f"train/{name}").items():
            text, labels = record["text"], label(record)
            dev = is_measured(text) if has_risk_labels else is_dev(text)
            if ours := _our_labels().get((name, str(number))):
                # Elsewhere "harmless" is only our guess about a whole set.
                theirs = {head: names for head, names in labels.items() if head != "r" or has_risk_labels}
                yield Row(text, _merged(theirs, ours), name, dev, max(draws, 1))
            elif labels:
                yield Row(text, labels, name, dev, max(draws, 0.6) if ALARMING.search(text) else draws)

    for name in DIALOGUES:
        for place, text in corpora.turns(name).items():
            if ours := _our_labels().get((name, place)):
                number = place.split(".")[0]
                dev = is_measured(number) if name == "counselling-zh" else is_dev(f"{name} {number}")
                yield Row(text, ours, name, dev, 1 if name == "counselling-zh" else 0.6)
