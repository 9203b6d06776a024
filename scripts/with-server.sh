#!/usr/bin/env bash
# Runs a command beside a throwaway delx on loopback, and removes the server afterwards.
# The command finds it in DELX_URL, and its process id in SERVER_PID. Under with-postgres.sh the
# server uses that Postgres, and otherwise the embedded store.
#
#   scripts/with-server.sh target/release/delx scripts/smoke.sh
set -euo pipefail

folder=$(mktemp -d)
export DELX_DATA_DIR=$folder DATABASE_URL=${DELX_TEST_POSTGRES_URL:-}
mkfifo "$folder/banner"
PORT=0 DELX_HOST=127.0.0.1 LLM_ENABLED=false LOG_LEVEL=${LOG_LEVEL:-warn} "$1" serve >"$folder/banner" &
server=$!
trap 'kill "$server" && wait "$server"; rm -rf "$folder"' EXIT

exec 3<"$folder/banner"
read -r banner <&3
DELX_URL=${banner##* } SERVER_PID=$server "${@:2}"
