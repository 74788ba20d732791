#!/usr/bin/env bash
# Installs the packed plugin into the real OpenClaw, under the Node 24 that it needs.
set -euo pipefail

version=2026.9.6
cache=${CARELOOP_CACHE:-$PWD/.cache}
node24=$cache/node24
openclaw=$cache/openclaw-$version

if [ ! -x "$node24/bin/node" ]; then
  command -v micromamba >/dev/null || { echo "This suite needs micromamba, to install Node 24." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$node24" --channel conda-forge "nodejs>=24.16,<25"
fi

# npm writes this file last, so an install that was cut short is done again.
if [ ! -f "$openclaw/node_modules/.package-lock.json" ]; then
  mkdir -p "$openclaw"
  PATH=$node24/bin:$PATH npm install --prefix "$openclaw" "openclaw@$version" --ignore-scripts --no-audit --no-fund
fi

OPENCLAW_NODE_BIN=$node24/bin OPENCLAW_PACKAGE=$openclaw/node_modules/openclaw \
  npx vitest run --project full plugins/openclaw
