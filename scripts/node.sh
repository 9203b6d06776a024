# shellcheck shell=bash
# Puts Node.js 22 or later on the PATH, and installs it under target/ with micromamba if need be.
# Source it from the top of the repository.

if ! node -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' 2>/dev/null; then
  node_prefix=$PWD/target/interop/node
  [ -d "$node_prefix" ] || micromamba create --quiet --yes --prefix "$node_prefix" -c conda-forge nodejs=22
  PATH=$node_prefix/bin:$PATH
fi
