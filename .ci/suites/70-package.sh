#!/usr/bin/env bash
# Installs the package outside the checkout, from `npm pack` and from a git URL, on Node 20 and 24.
set -euo pipefail

root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

node_bin() {
  local major=$1 prefix=$CARELOOP_CACHE/node$1
  if [ "$(node -p 'process.versions.node.split(".")[0]')" = "$major" ]; then
    dirname "$(command -v node)"
    return
  fi
  [ -x "$prefix/bin/node" ] || micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "nodejs=$major" >&2
  echo "$prefix/bin"
}

tarball=$scratch/$(npm pack --silent --pack-destination "$scratch" | tail -n 1)
installs=()

for major in 20 24; do
  bin=$(node_bin "$major")
  for source in pack git; do
    project=$scratch/$source-$major
    spec=$([ "$source" = pack ] && echo "$tarball" || echo "git+file://$root")
    mkdir "$project"
    echo '{ "private": true, "type": "module" }' >"$project/package.json"
    (cd "$project" && PATH=$bin:$PATH npm install --engine-strict --no-audit --no-fund --loglevel error "$spec")
    installs+=("$bin/node=$project")
  done
done

CARELOOP_INSTALLS="${installs[*]}" npx vitest run --project full test/package
