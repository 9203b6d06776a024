#!/usr/bin/env bash
# Runs fuzz targets one after another, with libFuzzer. Needs a C++ compiler.
# An input that fails is left in target/fuzz/artifacts.
#
#   scripts/fuzz.sh [SECONDS_EACH [TARGET...]]
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-180}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || mapfile -t targets < <(basename --suffix .rs fuzz/targets/*.rs)

# Coverage guides the fuzzer. Sanitizers need a nightly compiler, and have little to find where
# `unsafe` is forbidden.
coverage=(level=4 inline-8bit-counters pc-table trace-compares)
export RUSTFLAGS="-Cpasses=sancov-module ${coverage[*]/#/-Cllvm-args=-sanitizer-coverage-}"
# Naming the platform keeps these flags away from build scripts.
platform=$(rustc --print host-tuple)

cp Cargo.lock fuzz/
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for target in "${targets[@]}"; do
  corpus=target/fuzz/corpus/$target
  mkdir -p "$corpus" target/fuzz/artifacts
  cargo build --release --manifest-path fuzz/Cargo.toml --target "$platform" \
    --target-dir target/fuzz --example "$target"
  # Some targets write a coding agent's files, so they get a home of their own.
  env -i HOME="$scratch" TMPDIR="$scratch" RUST_BACKTRACE=1 \
    "target/fuzz/$platform/release/examples/$target" "$corpus" "fuzz/seeds/$target" \
    -artifact_prefix="target/fuzz/artifacts/$target-" -max_total_time="$seconds" -timeout=10 \
    -print_final_stats=1
done
