#!/usr/bin/env bash
# Intents and durations on held-out wordings, and false reports on everyday text.
set -euo pipefail

npx tsx training/intent/measure.ts
