#!/usr/bin/env bash
# Makes an archive, a wheel and an npm tarball in target/dist, each with its checksum, and prints
# the archive's path. BINARY may be for Linux, macOS or Windows, on x86-64 or Arm. With none given,
# it builds one for this machine that runs on glibc 2.17 and later.
# It runs on Linux, needs file, jq, npm and Python 3.11, and installs its other tools under target/.
#
#   scripts/release.sh [BINARY]
set -euo pipefail
exec 3>&1 >&2 # Only the archive's path goes to standard output.

binary=${1:+$(realpath --canonicalize-existing "$1")}
cd "$(dirname "$0")/.."
dist=$PWD/target/dist
tools=$PWD/target/release-tools
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
export SOURCE_DATE_EPOCH

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
out=$stage/out
mkdir -p "$out" "$dist"

fail() { echo "$*" && exit 1; }
install_tools() { "$tools/bin/pip" install --quiet --disable-pip-version-check "$@"; }

# Copies only tracked files, so that a deploy/.env stays behind.
copy_tracked() {
  mkdir -p "$1"
  git ls-files -z LICENSE NOTICE "${@:2}" | xargs -0 cp --parents --target-directory "$1"
}

# Zig links against the symbols of an old glibc, whichever one this machine has.
build() {
  local host
  host=$(rustc --print host-tuple)
  install_tools cargo-zigbuild==0.24.1 ziglang==0.17.1
  PATH=$tools/bin:$PATH cargo zigbuild --profile production --locked --package delx --target "$host.2.17"
  binary=$PWD/target/$host/production/delx
}

# Reads the platform from the binary itself, in the words of Node.js (os, cpu) and Rust (target).
identify() {
  local kind
  kind=$(file --brief "$binary")
  program=delx
  case ${kind,,} in
    elf\ 64*ld-linux*) os=linux target=unknown-linux-gnu ;;
    mach-o\ 64*executable*) os=darwin target=apple-darwin ;;
    pe32+\ executable*) os=win32 target=pc-windows program=delx.exe ;;
    *) fail "$binary is not a program for Linux with glibc, macOS or Windows: $kind" ;;
  esac
  case ${kind,,} in
    *x86[-_]64*) cpu=x64 arch=x86_64 ;;
    *aarch64* | *arm64*) cpu=arm64 arch=aarch64 ;;
    *) fail "$binary is not for x86-64 or Arm: $kind" ;;
  esac
  target=$arch-$target
}

make_archive() {
  local name=delx-$version-$target
  copy_tracked "$stage/$name" ':(glob)*.md' docs deploy scripts/smoke.sh scripts/with-server.sh
  install "$binary" "$stage/$name/$program"
  if [ "$os" = win32 ]; then
    archive=$name.zip
    python3 -m zipfile --create "$out/$archive" "$stage/$name"
  else
    archive=$name.tar.gz
    tar --create --directory "$stage" --sort name --owner 0 --group 0 --numeric-owner \
      --mode u=rwX,go=rX --mtime "@$SOURCE_DATE_EPOCH" "$name" | gzip --no-name >"$out/$archive"
  fi
}

# Prints the oldest platform that the binary in the given wheel runs on.
platform_tag() {
  case $os in
    linux) "$tools/bin/auditwheel" show --json "$1" | jq --exit-status --raw-output .overall_tag ;;
    darwin) "$tools/bin/python" scripts/macos-tag.py "$binary" "${arch/aarch64/arm64}" ;;
    win32) echo "win_${cpu/x64/amd64}" ;;
  esac
}

# The binary is the wheel's script, so installers put it on the PATH as it is.
make_wheel() (
  package=$stage/wheel/clients/python
  copy_tracked "$stage/wheel" clients/python
  cp LICENSE NOTICE "$package"
  install "$binary" "$package/$program"
  sed -i "s/^version = .*/version = \"$version\"/" "$package/pyproject.toml"
  printf '\n[tool.hatch.build.targets.wheel.shared-scripts]\n"%s" = "%s"\n' $program $program \
    >>"$package/pyproject.toml"
  env --chdir "$package" "$tools/bin/hatchling" build --target wheel --directory "$out"
  tag=$(platform_tag "$out"/*.whl)
  "$tools/bin/wheel" tags --remove --platform-tag "$tag" "$out"/*.whl >/dev/null
)

# The binary is the package's command, with no launcher between. A plugin's hooks name a plain
# `delx`, and a launcher would start Node.js for each of them.
make_npm_tarball() (
  copy_tracked "$stage/npm" clients/typescript
  cd "$stage/npm/clients/typescript"
  install -D "$binary" "bin/$program"
  npm ci --silent --no-audit --prefer-offline
  npm pkg set version="$version" bin.delx="bin/$program" "os[]=$os" "cpu[]=$cpu"
  [ "$os" != linux ] || npm pkg set "libc[]=glibc"
  npm pack --silent >/dev/null
  mv delx-*.tgz "$out/delx-$version-npm-$os-$cpu.tgz"
)

[ -d "$tools" ] || python3 -m venv "$tools"
install_tools auditwheel==6.8.2 hatchling==1.33.0 macholib==1.16.4 wheel==0.48.0
[ -n "$binary" ] || build
identify
make_archive
make_wheel
make_npm_tarball

cd "$out"
for file in *; do
  sha256sum "$file" >"$file.sha256"
done
# An earlier wheel for this platform may have another tag, and pip could prefer it.
case $os in
  linux) rm -f "$dist"/*linux*_"$arch".whl* ;;
  darwin) rm -f "$dist"/*macosx*_"${arch/aarch64/arm64}".whl* ;;
esac
mv -- * "$dist"
echo "$dist/$archive" >&3
