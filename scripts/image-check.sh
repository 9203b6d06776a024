#!/usr/bin/env bash
# Runs an image as Compose does, read-only and without capabilities, and walks the recovery loop
# against it with a new fleet key. It listens on loopback, at PORT or 18005.
#
#   scripts/image-check.sh docker|podman IMAGE
set -euo pipefail
engine=$1
port=${PORT:-18005}
url=http://127.0.0.1:$port

container=$("$engine" create --read-only --cap-drop ALL --security-opt no-new-privileges \
  --network host --env DELX_HOST=127.0.0.1 --env PORT="$port" --env PUBLIC_BASE_URL="$url" "$2")
trap '"$engine" rm --force --volumes "$container" >/dev/null' EXIT
"$engine" start "$container" >/dev/null

for _ in {1..30}; do
  "$engine" exec "$container" delx health >/dev/null 2>&1 && break
  sleep 1
done
"$engine" exec "$container" delx health || { "$engine" logs "$container" && exit 1; }
key=$("$engine" exec "$container" delx key create --fleet check)
DELX_KEY=$key "$(dirname "$0")/smoke.sh" "$url"
