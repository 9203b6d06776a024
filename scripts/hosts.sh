#!/usr/bin/env bash
# Checks a delx binary in the real coding agents, against a scripted model. It installs them, pinned,
# under target/, and runs them in a network namespace that has only loopback. It needs Linux,
# Python 3.11, Node.js 20, git and iproute2.
#
#   scripts/hosts.sh target/release/delx [TEST...]    such as Codex, or -k compaction
set -euo pipefail
binary=$(realpath "$1")
cd "$(dirname "$0")/.."
tools=$PWD/target/hosts

npm install --silent --no-audit --prefix "$tools" @anthropic-ai/claude-code@2.1.328 \
  @openai/codex@0.169.0 @google/gemini-cli@0.61.0 @github/copilot@1.0.102 opencode-ai@1.18.33 \
  typescript@7.1.2 @types/node@22.20.8 oxlint@1.99.0
programs=$tools/node_modules/.bin
ln -sf "$binary" "$programs/delx"

plugin=crates/hosts/src/opencode_plugin.js
"$programs/oxlint" --deny-warnings $plugin
cp $plugin "$tools/plugin.mjs" # beside the types that it needs
(cd "$tools" && "$programs/tsc" --noEmit --strict --allowJs --checkJs --skipLibCheck --module nodenext --types node plugin.mjs)

namespace=(unshare --net)
[ "$(id -u)" = 0 ] || namespace+=(--map-root-user)
python=$(python3 -c 'import sys; print(sys.executable)')
tests=("${@:2}")
env -i PATH="$programs:$(dirname "$(command -v node)"):${python%/*}:/usr/bin:/bin:/usr/sbin" \
  "${namespace[@]}" sh -c 'ip link set lo up && exec "$@"' sh \
  "$python" -B tests/hosts/test_hosts.py --verbose "${tests[@]}"
