#!/usr/bin/env bash
# Makes a release archive and its checksum in target/dist, and prints the archive's path.
# With no binary given, it builds one.
#
#   scripts/release.sh [BINARY]
set -euo pipefail

binary=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
if [ -z "$binary" ]; then
  cargo build --profile production --locked
  binary=target/production/delx
fi

version=$("$binary" --version)
name=delx-${version#delx }-$(rustc --print host-tuple)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

install -D "$binary" "$stage/$name/delx"
# Only tracked files, so that a deploy/.env stays behind.
git ls-files -z LICENSE NOTICE ':(glob)*.md' docs deploy scripts/smoke.sh scripts/with-server.sh |
  xargs -0 cp --parents --target-directory "$stage/$name"

mkdir -p target/dist
tar --create --directory "$stage" --sort name --owner 0 --group 0 --numeric-owner \
  --mode u=rwX,go=rX --mtime "$(git log -1 --format=%cI)" "$name" |
  gzip --no-name >"target/dist/$name.tar.gz"
(cd target/dist && sha256sum "$name.tar.gz" >"$name.tar.gz.sha256")
realpath "target/dist/$name.tar.gz"
