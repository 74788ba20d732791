"""One round of training for one language, from a base model or from an earlier round."""

import argparse
import time
from fnmatch import fnmatch
from pathlib import Path
from random import Random

import torch

from batches import pack
from checkpoint import Checkpoint
from encoder import Encoder
from heads import SPANS
from loss import allowed_labels, class_weights, total_loss
from mixture import draw_pass, load_rows, tilted
from rows import Row

WARM_UP_STEPS = 40
FOCUS = 6
PRIMED_SPREAD = 0.7
NEW_PARTS_RATE = 1e-3
# Lower layers know more that is general, and change more slowly.
LOWEST_LAYER_SHARE = 0.5
# The lowest do not change at all, which spares two thirds of their time.
FROZEN_LAYERS = 3


def _optimiser(model: Encoder, rate: float) -> torch.optim.AdamW:
    for frozen in (model.kinds, model.segments, model.norm, model.layers[:FROZEN_LAYERS]):
        frozen.requires_grad_(False)

    layers = model.layers[FROZEN_LAYERS:]
    shares = torch.linspace(LOWEST_LAYER_SHARE, 1, len(layers)).tolist()
    groups = [
        {"params": layer.parameters(), "lr": rate * share} for layer, share in zip(layers, shares, strict=True)
    ]
    new = [*model.focus.parameters(), *model.answer.parameters(), *model.outputs.parameters()]
    groups.append({"params": new, "lr": NEW_PARTS_RATE})
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


@torch.no_grad()
def prime(checkpoint: Checkpoint, rows: list[Row]) -> None:
    """Centres what the heads read and sets their base rates, or the first steps bend the encoder to do it."""
    model, drawn = checkpoint.model.eval(), draw_pass(rows, Random(0))
    pooled = torch.cat([model.pool(batch)[:, 0] for batch in pack(drawn[:400], checkpoint.speller)])
    norm, scale = model.layers[-1].down_norm, PRIMED_SPREAD / pooled.std(0).mean()
    norm.bias.sub_(pooled.mean(0)).mul_(scale)
    norm.weight.mul_(scale)

    allowed = allowed_labels(drawn).float()
    for head, span in SPANS.items():
        counts = (allowed[:, span] / allowed[:, span].sum(1, keepdim=True).clamp(min=1)).sum(0) + 5
        model.outputs[head].bias.copy_((counts / counts.sum()).log())
        model.outputs[head].weight.mul_(0.1)


def train(
    checkpoint: Checkpoint, rows: list[Row], steps: int, rate: float, start: float, end: float, seed: int
) -> None:
    """The rate falls in a line from `start` to `end` of its peak, so that rounds can share one descent."""
    model, random = checkpoint.model.train(), Random(seed)
    optimiser = _optimiser(model, rate)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(1, (step + 1) / WARM_UP_STEPS) * (start + (end - start) * step / steps)
    )

    step, losses, began = 0, [], time.monotonic()
    while step < steps:
        drawn = draw_pass(rows, random)
        weights, batches = class_weights(drawn), list(pack(drawn, checkpoint.speller))
        print(f"A pass is {len(drawn)} rows in {len(batches)} steps.", flush=True)

        for batch in batches[: steps - step]:
            loss = total_loss(model(batch), batch.rows, weights) * len(batches) / len(drawn)
            loss.backward()
            # The fused optimiser divides by this as it goes, which clips without another sweep of memory.
            norm = torch.nn.utils.get_total_norm(
                [part.grad for part in model.parameters() if part.requires_grad]
            )
            optimiser.grad_scale = norm.clamp(min=1)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()

            step += 1
            losses.append(loss.item())
            if step % 50 == 0:
                print(
                    f"{step}: loss {sum(losses[-50:]) / 50:.2f}, {time.monotonic() - began:.0f} s", flush=True
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    origin = parser.add_mutually_exclusive_group(required=True)
    origin.add_argument("--base", nargs=3, metavar=("LANGUAGE", "MODEL", "LAYERS"))
    origin.add_argument("--resume", type=Path)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, required=True)
    parser.add_argument("--fall", type=float, nargs=2, default=(1, 0), metavar=("START", "END"))
    parser.add_argument("--tilt", action="store_true", help="favour answers to questions")
    parser.add_argument("--focus", default="", help="files whose rows a short round must meet, as a pattern")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()

    torch.set_num_threads(options.threads)
    torch.manual_seed(options.seed)
    if options.resume:
        checkpoint = Checkpoint.load(options.resume)
    else:
        language, base, depth = options.base
        checkpoint = Checkpoint.start(language, base, int(depth))
    rows = load_rows(checkpoint.speller.language)
    if options.tilt:
        rows = list(map(tilted, rows))
    for row in rows:
        row.draws *= FOCUS if options.focus and fnmatch(row.file, options.focus) else 1
    if options.base:
        prime(checkpoint, rows)
    train(checkpoint, rows, options.steps, options.rate, *options.fall, options.seed)
    checkpoint.save(options.output)


if __name__ == "__main__":
    main()
