#!/usr/bin/env bash
# Real speech: pitch against Praat, the classifier on unseen speakers, and a real model in Chromium and on the server.
# The tests pull whisper-base into "$CARELOOP_CACHE" the first time.
set -euo pipefail

if ! { command -v praat && command -v sox && command -v opusdec; } >/dev/null; then
  as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends praat sox opus-tools >/dev/null
fi

npx vitest run --project full training/voice web/chat/voice
