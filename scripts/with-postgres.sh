#!/usr/bin/env bash
# Runs a command beside a throwaway Postgres on loopback, and removes the server afterwards.
# The command finds it in DELX_TEST_POSTGRES_URL, and Postgres's programs on its PATH.
# It is Debian's, unless POSTGRES_PROGRAMS names the folder of another's programs.
#
#   scripts/with-postgres.sh cargo test
set -euo pipefail

find_programs() { find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1; }

programs=${POSTGRES_PROGRAMS:-$(find_programs || true)}
if [ -z "$programs" ]; then
  as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
  programs=$(find_programs)
fi

folder=$(mktemp -d)
as_owner=()
if [ "$(id -u)" = 0 ]; then # initdb refuses root
  chown postgres "$folder"
  as_owner=(runuser -u postgres --)
fi
postgres() { (cd "$folder" && "${as_owner[@]}" "$programs/$1" --pgdata "$folder/data" "${@:2}" >/dev/null); }
trap 'postgres pg_ctl stop --mode immediate || true; rm -rf "$folder"' EXIT

port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
postgres initdb --auth trust --username postgres --encoding UTF8 --no-locale --no-sync
postgres pg_ctl start --wait --log "$folder/log" \
  --options "-p $port -k $folder -c listen_addresses=127.0.0.1 -c max_connections=300"

DELX_TEST_POSTGRES_URL="postgres://postgres@127.0.0.1:$port/postgres" PATH="$programs:$PATH" "$@"
