#!/usr/bin/env bash
# A short run of `npm run chaos`, with every kind of fault at least once.
set -euo pipefail

bash .ci/postgres npx tsx bench/chaos.ts --kills 10 --seed ci
