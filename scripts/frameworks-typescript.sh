#!/usr/bin/env bash
# Checks the TypeScript client: its linter, its types, its tests with the Vercel AI SDK against a
# delx binary, and its packed tarball. It installs the locked dependencies under clients/typescript,
# and needs either Node.js 22 or micromamba.
#
#   scripts/frameworks-typescript.sh target/release/delx
set -euo pipefail
delx=$(realpath "$1")
cd "$(dirname "$0")/.."
# shellcheck source=scripts/node.sh
source scripts/node.sh
cd clients/typescript

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

# Installs the tarball as a user would. The core must import before the AI SDK is there.
check_tarball() (
  sdk=$PWD/node_modules/ai
  cd "$project"
  npm install --silent --no-audit --offline --prefix . ./delx-*.tgz
  node --input-type=module --eval 'import { Delx } from "delx"; new Delx();'
  ln -s "$sdk" node_modules/ai
  node --input-type=module --eval 'import { withDelx } from "delx/ai-sdk"; withDelx();'
  echo "ok    the packed tarball imports"
)

npm ci --silent --no-audit
npm pack --silent --pack-destination "$project" # also builds dist/, which the tests import
npm run --silent lint
../../scripts/with-server.sh "$delx" npm test --silent
check_tarball
