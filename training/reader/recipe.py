"""Trains and exports both shipped models, round by round."""

import argparse
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent

BASES = {"zh": "google-bert/bert-base-chinese 8", "en": "intfloat/e5-small-v2 12"}
RATES = {"zh": 1.1e-4, "en": 2e-4}
# The steps of each round, and the shares of the rate between which it falls. The last two are tilted,
# and the very last dwells on the newest misreadings.
ROUNDS = {
    "zh": [(1800, 1, 0.85), (2100, 0.9, 0.5), (2000, 0.5, 0.12), (2100, 0.4, 0), (350, 0.1, 0)],
    "en": [
        (2200, 1, 0.85),
        (1300, 0.9, 0.65),
        (2500, 0.65, 0.1),
        (1900, 0.5, 0.12),
        (1500, 0.3, 0),
        (400, 0.12, 0),
    ],
}
# To ask, to ask after a long message, and to page. Choose them again with measure.py after any training.
THRESHOLDS = {"zh": (0.15, 0.15, 0.85), "en": (0.25, 0.08, 0.8)}


def _run(script: str, *arguments: object) -> None:
    subprocess.run([sys.executable, HERE / script, *map(str, arguments)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoints", type=Path)
    parser.add_argument("models", type=Path)
    options = parser.parse_args()
    options.checkpoints.mkdir(parents=True, exist_ok=True)

    for language, rounds in ROUNDS.items():
        path = options.checkpoints / f"{language}.pt"
        for seed, (steps, *fall) in enumerate(rounds, 1):
            origin = ["--base", language, *BASES[language].split()] if seed == 1 else ["--resume", path]
            schedule = ["--steps", steps, "--rate", RATES[language], "--fall", *fall, "--seed", seed]
            tilt = ["--tilt"] if seed >= len(rounds) - 1 else []
            focus = ["--focus", "*-30.tsv"] if seed == len(rounds) else []
            _run("train.py", path, *origin, *schedule, *tilt, *focus)
        _run("export.py", path, options.models, "--thresholds", *THRESHOLDS[language])


if __name__ == "__main__":
    main()
