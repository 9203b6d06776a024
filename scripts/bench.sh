#!/usr/bin/env bash
# Measures the production build on both stores. Needs wrk, Python and Debian's postgresql.
# To measure another build, give its path in BINARY.
#
#   scripts/bench.sh [SECONDS]              quick_operational_recovery over MCP, beside pgbench's plain
#                                           INSERTs; the median of three runs this long (default 10)
#   scripts/bench.sh hosted [SECONDS]       the same with a fleet key, an idempotency key and MCP's latest
#                                           revision; over A2A; and successful spans
#   scripts/bench.sh load URL [SECONDS]     the same load on any Delx server's MCP URL, on loopback
#   scripts/bench.sh soak [MINUTES [STORE]] memory over ten minutes of load, throughput at a million
#                                           events, and the console's overview; Postgres or SQLite
#   scripts/bench.sh history                reads and export, for a short history and a long one
#   scripts/bench.sh similar                finding a similar failure among 1,000 solved ones, and 100,000
#   scripts/bench.sh erasure [EVENTS]       erasing by text among a million events, and what retention
#                                           leaves; it needs GNU time
#   scripts/bench.sh flood                  a public server's peak memory under requests for large replies
#   scripts/bench.sh hook                   a hook, from process start to exit, on a new store and a year's
#   scripts/bench.sh reading [FOLDER]       finding and diagnosing the failure in 8 KB of output, and in 80
set -euo pipefail
cd "$(dirname "$0")/.."

throughput() { scripts/with-postgres.sh python3 -Bu scripts/bench/throughput.py "$@"; }

[[ ${1:-} =~ ^(load|reading)$ || -n ${BINARY:-} ]] || cargo build --profile production --locked --quiet
export BINARY=${BINARY:-target/production/delx}
case ${1:-} in
load) throughput load "${2:?give the URL of an MCP endpoint}" "${3:-10}" ;;
hosted) throughput hosted "${2:-10}" ;;
soak) throughput soak "${2:-10}" "${@:3}" ;;
hook) python3 -Bu scripts/bench/hook.py "$BINARY" ;;
reading) cargo bench --profile production --locked --quiet --package delx-planner --bench reading -- "${@:2}" ;;
flood)
  echo SQLite && python3 -Bu scripts/bench/flood.py "$BINARY"
  echo Postgres && scripts/with-postgres.sh python3 -Bu scripts/bench/flood.py "$BINARY"
  ;;
erasure) DELX_RATE_LIMIT=0 scripts/with-server.sh "$BINARY" python3 -u scripts/bench/erasure.py "$BINARY" "${2:-1000000}" ;;
similar)
  echo SQLite && scripts/with-server.sh "$BINARY" python3 scripts/bench/similar.py
  echo Postgres && scripts/with-postgres.sh scripts/with-server.sh "$BINARY" python3 scripts/bench/similar.py
  ;;
history)
  echo SQLite && scripts/with-server.sh "$BINARY" python3 scripts/bench/history.py "$BINARY"
  echo Postgres && scripts/with-postgres.sh scripts/with-server.sh "$BINARY" python3 scripts/bench/history.py "$BINARY"
  ;;
*) throughput compare "${1:-10}" ;;
esac
