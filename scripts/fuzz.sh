#!/usr/bin/env bash
# Runs fuzz targets one after another. Needs `cargo install --locked cargo-fuzz` and a C++ compiler.
# An input that fails is left in fuzz/.package/artifacts.
#
#   scripts/fuzz.sh [SECONDS_EACH [TARGET...]]
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-180}
targets=("${@:2}")
all=$(cargo fuzz list --fuzz-dir fuzz/.package)
[ ${#targets[@]} -gt 0 ] || mapfile -t targets <<<"$all"

cp Cargo.lock fuzz/.package/
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for target in "${targets[@]}"; do
  corpus=target/fuzz/corpus/$target
  mkdir -p "$corpus"
  # Sanitizers need a nightly compiler, and have little to find where `unsafe` is forbidden.
  TMPDIR=$scratch cargo fuzz run --fuzz-dir fuzz/.package --target-dir target/fuzz \
    --sanitizer none --codegen-units 16 "$target" "$corpus" "fuzz/seeds/$target" -- \
    -max_total_time="$seconds" -timeout=10 -print_final_stats=1
done
