#!/usr/bin/env bash
# Emotion on public rows that were never trained or tuned on. Fails when a score or the calibration slips.
set -euo pipefail

npx vitest run --project full training/emotion
