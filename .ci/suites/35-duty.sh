#!/usr/bin/env bash
# Claims, escalation and rate limits with several servers on one PostgreSQL.
set -euo pipefail

as_owner() { if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$@"; else "$@"; fi; }

bash .ci/install postgresql

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
home=$(as_owner mktemp -d /tmp/careloop-postgres.XXXXXX)
trap '(cd / && as_owner "$bin/pg_ctl" -D "$home/data" -m fast stop); rm -rf "$home"' EXIT

(
  cd /
  as_owner "$bin/initdb" -A trust -U postgres -D "$home/data" --no-sync >/dev/null
  as_owner "$bin/pg_ctl" -D "$home/data" -l "$home/log" -w -o "-p $port -k $home -c listen_addresses=127.0.0.1" start
)

CARELOOP_TEST_POSTGRES="postgres://postgres@127.0.0.1:$port/postgres" \
  npx vitest run --project full src/duty/servers.full.test.ts
