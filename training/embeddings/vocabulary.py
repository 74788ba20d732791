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
    """How often each word occurs in each language's training text."""
    chinese, english = Counter(), Counter()
    for path in sorted(Path(datasets, "text", "train").glob("*.jsonl")):
        for line in path.read_text(encoding="utf-8").splitlines():
            text = json.loads(line)["text"].lower().replace("’", "'")
            if path.stem.endswith("-zh"):
                chinese.update(jieba.cut(text, HMM=False))
            else:
                english.update(re.findall(r"[a-z']+|\S", text))
    return chinese, english


def read_file(repository, file):
    return Path(hf_hub_download(repository, file)).read_text(encoding="utf-8")


def english_words(counts, pieces):
    """RoBERTa's lower-case words, and those of the other two that occur at all, which leaves out most names."""
    roberta = {word[1:] for word in json.loads(read_file("FacebookAI/roberta-base", "vocab.json")) if word[0] == "Ġ"}
    bert = read_file("google-bert/bert-base-uncased", "vocab.txt").split()
    published = roberta | {word for word in [*bert, *pieces] if counts[word]}

    extra = Path(__file__).with_name("extra-words.txt").read_text(encoding="utf-8").split("\n", 1)[1].split()
    words = {*filter(ENGLISH.fullmatch, published), *CONTRACTIONS, *extra}

    # A contraction and its spelling without the apostrophe share one row.
    return words - {word.replace("'", "") for word in words if "'" in word}


def chinese_words(counts, pieces):
    # jieba's counts come from news and books, so a word that people use in chat is moved up.
    score = {word: count + 200 * counts[word] for word, count in jieba.dt.FREQ.items() if count}
    for piece in pieces:
        score[piece] = score.get(piece, 0) + (200 if len(piece) > 1 else 0)
    return set(sorted(filter(HAN.fullmatch, score), key=lambda word: (-score[word], word))[:CHINESE_WORDS])


def choose_words(datasets):
    """Each word, with its frequency."""
    chinese, english = count_words(datasets)
    tokenizer = json.loads(Path(teacher.MULTILINGUAL.download("tokenizer.json")).read_text(encoding="utf-8"))
    pieces = [piece.lstrip("▁") for piece, _ in tokenizer["model"]["vocab"]]

    words = chinese_words(chinese, pieces) | english_words(english, pieces) | set(filter(EMOJI.fullmatch, pieces))
    totals = chinese.total(), english.total()
    return {word: max(chinese[word] / totals[0], english[word] / totals[1]) for word in sorted(words)}
