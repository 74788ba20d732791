#!/usr/bin/env bash
# Runs `careloop eval` on public rows that nothing was trained or tuned on, and fails on a regression.
set -euo pipefail

npx vitest run --project full training/risk
