"""Chooses the table's words from published vocabularies. The training text only tells which of them are common."""

import json
import re
from collections import Counter
from pathlib import Path

import jieba
from huggingface_hub import hf_hub_download

import teacher

CHINESE_WORDS = 46_000
HAN = re.compile(r"[\u3400-\u9fff]{1,4}")
ENGLISH = re.compile(r"[a-z]{1,20}")
EMOJI = re.compile(r"[\U0001f300-\U0001faff\u2600-\u27bf]")
CONTRACTIONS = """i'm i've don't can't won't didn't doesn't isn't wasn't aren't haven't couldn't wouldn't
shouldn't you're they're that's there's what's he's she's""".split()


def count_words(datasets):
    """The share of each language's text that each word takes."""
    chinese, english = Counter(), Counter()
    for path in sorted(Path(datasets, "text", "train").glob("*.jsonl")):
        for line in path.read_text(encoding="utf-8").splitlines():
            text = json.loads(line)["text"].lower().replace("’", "'")
            if path.stem.endswith("-zh"):
                chinese.update(jieba.cut(text, HMM=False))
            else:
                english.update(re.findall(r"[a-z']+|\S", text))
    return chinese, english


def choose_words(datasets):
    """Each word, with its frequency."""
    chinese, english = count_words(datasets)
    tokenizer = json.loads(Path(teacher.MULTILINGUAL.download("tokenizer.json")).read_text(encoding="utf-8"))
    pieces = [piece.lstrip("▁") for piece, _ in tokenizer["model"]["vocab"]]
    bert = Path(hf_hub_download("google-bert/bert-base-uncased", "vocab.txt")).read_text(encoding="utf-8").split()

    # jieba's counts come from news and books, so a word that people use in chat is moved up.
    score = {word: count + 200 * chinese[word] for word, count in jieba.dt.FREQ.items() if count}
    for piece in pieces:
        score[piece] = score.get(piece, 0) + (200 if len(piece) > 1 else 0)
    ranked = sorted(filter(HAN.fullmatch, score), key=lambda word: (-score[word], word))

    words = set(ranked[:CHINESE_WORDS]) | set(CONTRACTIONS) | set(filter(ENGLISH.fullmatch, bert))
    words |= {piece for piece in pieces if EMOJI.fullmatch(piece) or (ENGLISH.fullmatch(piece) and english[piece] > 1)}

    # A contraction and its spelling without the apostrophe share one row.
    words -= {word.replace("'", "") for word in CONTRACTIONS}
    totals = chinese.total(), english.total()
    return {word: max(chinese[word] / totals[0], english[word] / totals[1]) for word in sorted(words)}
