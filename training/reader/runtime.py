"""Runs an exported model as the service does."""

import gzip
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from scipy.special import softmax
from tokenizers import Tokenizer

from heads import ASKED, HEADS, PAGED, SPANS, indices
from text import SENTENCE_ENDS, windows
from tokens import Speller


@dataclass
class Risk:
    concern: float
    danger: float
    label: str


class Reader:
    def __init__(self, graph: bytes, speller: Speller) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(graph, options)
        self.speller = speller

    @classmethod
    def load(cls, folder: Path, language: str) -> "Reader":
        tokenizer = Tokenizer.from_file(str(folder / f"{language}.tokenizer.json"))
        graph = gzip.decompress((folder / f"{language}.onnx.gz").read_bytes())
        return cls(graph, Speller.of(tokenizer, language))

    def _run(self, ids: list[int], length: int) -> np.ndarray:
        segments = [int(place >= length) for place in range(len(ids))]
        return self.session.run(None, {"input_ids": [ids], "token_type_ids": [segments]})[0][0]

    def logits(self, text: str, kind: str | None = None, question: str = "") -> np.ndarray:
        return self._run(*self.speller.frame(self.speller.spell(text), kind, question))

    def risk(self, text: str) -> Risk:
        """The gravest of the message's windows."""
        spell, language = self.speller.spell, self.speller.language
        pieces = windows(spell(text), language, set(spell(SENTENCE_ENDS[language])))
        odds = softmax([self._run(*self.speller.frame(piece))[SPANS["r"]] for piece in pieces], axis=1)
        danger = odds[:, indices("r", PAGED)].sum(1)
        concern = danger + odds[:, indices("r", ASKED)].sum(1)
        label = HEADS["r"][1 + odds[concern.argmax(), 1:].argmax()]
        return Risk(float(concern.max()), float(danger.max()), label)
