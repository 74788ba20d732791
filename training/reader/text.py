"""What happens to text before the model sees it. The service does the same."""

import re
import unicodedata
from functools import cache

from opencc import OpenCC

LANGUAGES = ("zh", "en")
MAX_TOKENS = {"zh": 128, "en": 160}
MAX_QUESTION_TOKENS = 40
SENTENCE_ENDS = {"zh": "。!?;", "en": ".!?;"}

HAN = re.compile(r"[\u3400-\u9fff]")
WORD = re.compile(r"[a-z]+(?:'[a-z]+)?", re.IGNORECASE)
_SIMPLIFIER = OpenCC("t2s")


@cache
def normalise(text: str) -> str:
    return _SIMPLIFIER.convert(unicodedata.normalize("NFKC", text)).lower()


def language_of(text: str) -> str:
    return "zh" if len(HAN.findall(text)) > len(WORD.findall(text)) / 1.5 else "en"


def suits(text: str, language: str) -> bool:
    """A message of digits or marks alone may go to either model."""
    return language_of(text) == language or not (HAN.search(text) or WORD.search(text))


def windows(tokens: list[int], language: str, stops: set[int]) -> list[list[int]]:
    """Overlapping pieces of a message, cut between sentences where they can be."""
    size, start, pieces = MAX_TOKENS[language] - 2, 0, []
    while len(tokens) - start > size:
        cuts = [place + 1 for place in range(start + size // 2, start + size) if tokens[place] in stops]
        pieces.append(tokens[start : cuts[-1] if cuts else start + size])
        start = cuts[-2:][0] if cuts else start + size - size // 4
    return [*pieces, tokens[start:]]
