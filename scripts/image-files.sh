#!/usr/bin/env bash
# Gathers the image's files in FOLDER: the binary, the libraries that it loads, and root
# certificates. It runs on Debian, in the Dockerfile's build stage. With its output in place of that
# stage, an image builds with nothing pulled or compiled:
#
#   scripts/image-files.sh BINARY target/context/image
#   podman build --format docker --build-context build=target/context --tag delx .
set -euo pipefail
umask 022

binary=$(realpath --canonicalize-existing "$1")
folder=$(realpath --canonicalize-missing "$2")
cd "$(dirname "$0")/.."
root=$folder/root

install -D "$binary" "$root/usr/local/bin/delx"
install -D --mode 644 --target-directory "$root/usr/share/doc/delx" LICENSE NOTICE
install --directory --mode 1777 "$root/tmp"
install --directory "$folder/data" "$root/var/lib/dpkg/status.d"

ldd "$binary" | grep --only-matching '/[^ ]*' |
  xargs cp --dereference --parents --target-directory "$root" \
    /etc/os-release /etc/ssl/certs/ca-certificates.crt

# The licences of those files, and their versions for vulnerability scanners.
for package in ca-certificates libc6 libgcc-s1; do
  install -D --mode 644 {,"$root"}/usr/share/doc/$package/copyright
  dpkg-query --status $package >"$root/var/lib/dpkg/status.d/$package"
done

echo 'delx:x:65532:65532::/data:/sbin/nologin' >"$root/etc/passwd"
echo 'delx:x:65532:' >"$root/etc/group"
echo 'hosts: files dns' >"$root/etc/nsswitch.conf"
