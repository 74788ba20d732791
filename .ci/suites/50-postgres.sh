#!/usr/bin/env bash
# The unit tests that open a deployment, again on PostgreSQL.
set -euo pipefail

# Left out are those that spend their time on audio, a language model or starting the command.
mapfile -t tests < <(
  grep -rlE 'startService|startDeployment|openCentre|emptyDeployment' src test --include='*.test.ts' |
    grep -vE '\.(full|browser)\.test\.ts$|/(voice|model-assistant|commands)\.test\.ts$'
)

bash .ci/postgres npx vitest run --project unit "${tests[@]}"
