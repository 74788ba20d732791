"""The likelihood of whichever labels a row allows, head by head."""

from collections import Counter

import torch
from torch import Tensor

from encoder import EXCLUDED
from heads import ASKED, HEADS, NO_CONCERN, PAGED, SPANS, TOTAL, indices
from rows import Row

HEAD_WEIGHTS = {
    "r": 1.5,
    "e": 0.8,
    "strong": 0.2,
    "s": 0.6,
    "t": 0.5,
    "a": 1.0,
    "c": 0.8,
    "m": 0.8,
    "k": 1.5,
    "y": 2.5,
    "o": 1.0,
    "g": 2.0,
}
# Taking a plan for thoughts matters less than taking it for nothing, so the response has a loss of its own.
RESPONSE_WEIGHT = 1.5
RESPONSES = torch.tensor([[label in group for label in HEADS["r"]] for group in (NO_CONCERN, ASKED, PAGED)])
SMOOTHING = 0.02


def allowed_labels(rows: list[Row]) -> Tensor:
    allowed = torch.zeros(len(rows), TOTAL, dtype=torch.bool)
    places = [
        (number, SPANS[head].start + index)
        for number, row in enumerate(rows)
        for head, labels in row.labels.items()
        for index in indices(head, labels)
    ]
    allowed[tuple(torch.tensor(places).T)] = True
    return allowed


def class_weights(rows: list[Row]) -> Tensor:
    """Rare labels count for more, but only mildly: full balance would spoil the calibration."""
    counts = Counter((head, names[0]) for row in rows for head, names in row.labels.items() if len(names) == 1)
    weights = []
    for head, labels in HEADS.items():
        count = torch.tensor([counts[head, label] + 1.0 for label in labels])
        weights.append((count.mean() / count).pow(0.3).clamp(1, 2))
    return torch.cat(weights)


def surprise(logits: Tensor, allowed: Tensor) -> Tensor:
    return logits.logsumexp(1) - logits.masked_fill(~allowed, EXCLUDED).logsumexp(1)


def total_loss(logits: Tensor, rows: list[Row], weights: Tensor) -> Tensor:
    allowed = allowed_labels(rows)
    total = torch.zeros(())
    for head, span in SPANS.items():
        known = allowed[:, span].any(1)
        scores, right = logits[known, span], allowed[known, span]
        weight = (right * weights[span]).sum(1) / right.sum(1)
        is_open = scores > EXCLUDED / 2
        spread = -(scores.log_softmax(1) * is_open).sum(1) / is_open.sum(1)
        total = total + HEAD_WEIGHTS[head] * (weight * surprise(scores, right) + SMOOTHING * spread).sum()

        if head == "r":
            alike = (right.float() @ RESPONSES.T.float() @ RESPONSES.float()) > 0
            total = total + RESPONSE_WEIGHT * surprise(scores, alike).sum()
    return total
