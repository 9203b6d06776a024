#!/usr/bin/env bash
# Measures quick_operational_recovery over MCP on both stores, beside the rate at which pgbench
# commits plain 600-byte INSERTs on the same machine. Needs wrk, jq, Python and Debian's postgresql.
#
#   scripts/bench.sh [SECONDS]      each figure is the median of three runs this long (default 10)
#   scripts/bench.sh history        reads and export, for a short history and a long one
#   scripts/bench.sh hook           a hook, from process start to exit
set -euo pipefail
cd "$(dirname "$0")/.."

readonly CONNECTIONS=32
readonly BINARY=target/release/delx

# The line whose first number is the middle one of three runs.
median_of_three() { for _ in 1 2 3; do "$@"; done | sort -n | sed -n 2p; }

insert_rate() {
  pgbench --no-vacuum --protocol prepared --client $CONNECTIONS --jobs 2 --time "$1" \
    --file scripts/bench/insert.sql "$DELX_TEST_POSTGRES_URL" | awk '/^tps/ { printf "%d\n", $3 }'
}

call_rate() {
  wrk --threads 1 --connections $CONNECTIONS --duration "$1" --timeout 10 \
    --script scripts/bench/recovery.lua "$DELX_URL/v1/mcp/protocol" \
    -- <(jq -c .summary crates/planner/eval/tuning.jsonl) | tail -n 1
}

report() {
  read -r rate median p99 failed <<<"$(median_of_three call_rate "$2")"
  [ "$failed" = 0 ] || { echo "$failed calls failed on $1" >&2 && exit 1; }
  awk -v store="$1" -v rate="$rate" -v baseline="$3" -v median="$median" -v p99="$p99" \
    '/^VmHWM/ { printf "%-22s %7d/s  ratio %.2f  median %.1f ms  p99 %.1f ms  peak memory %d MB\n",
                "delx on " store, rate, rate / baseline, median, p99, $2 / 1024 }' "/proc/$DELX_PID/status"
}

compare() {
  psql --quiet "$DELX_TEST_POSTGRES_URL" --command 'CREATE TABLE plain (payload text)'
  baseline=$(median_of_three insert_rate "$1")
  psql --quiet "$DELX_TEST_POSTGRES_URL" --command 'DROP TABLE plain' --command CHECKPOINT
  printf '%-22s %7d/s\n' "pgbench, plain INSERT" "$baseline"
  scripts/with-server.sh $BINARY scripts/bench.sh report Postgres "$1" "$baseline"
  DELX_TEST_POSTGRES_URL='' scripts/with-server.sh $BINARY scripts/bench.sh report SQLite "$1" "$baseline"
}

# The script calls itself from within the wrappers that provide the servers.
case ${1:-} in
compare | report) "$@" ;;
hook)
  cargo build --release --locked --quiet
  python3 scripts/bench/hook.py $BINARY
  ;;
history)
  cargo build --release --locked --quiet
  echo SQLite && scripts/with-server.sh $BINARY python3 scripts/bench/history.py $BINARY
  echo Postgres && scripts/with-postgres.sh scripts/with-server.sh $BINARY python3 scripts/bench/history.py $BINARY
  ;;
*)
  cargo build --release --locked --quiet
  scripts/with-postgres.sh scripts/bench.sh compare "${1:-10}"
  ;;
esac
