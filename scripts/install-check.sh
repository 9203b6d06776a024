#!/usr/bin/env bash
# Installs what scripts/release.sh made for this machine as a user would: offline, in a fresh folder
# and with a fresh home. The archive, the wheel and the npm tarball must each do the main job.
# Under with-postgres.sh the archive's server does it on that Postgres too. It runs on Linux.
#
#   scripts/install-check.sh "$(scripts/release.sh BINARY)"
set -euo pipefail

archive=$(realpath --canonicalize-existing "$1")
dist=${archive%/*}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
postgres=${DELX_TEST_POSTGRES_URL:-}
unset "${!DELX_@}" DATABASE_URL PYTHONPATH NODE_PATH

ok() { echo "ok    $*"; }
fail() { echo "FAIL  $*" >&2 && exit 1; }
with_server() { "$work/archive/scripts/with-server.sh" "$@"; }
verify() { env --chdir "$dist" sha256sum --quiet --check "${1##*/}.sha256"; }

# Runs the hook command that `delx connect` wrote, as Claude Code would after a failed tool call.
check_hook() {
  local command
  "$1" connect claude-code >/dev/null
  command=$(jq -r '.hooks.PostToolUseFailure[0].hooks[0].command' .claude/settings.local.json)
  cmp "$(command -v "${command% hook claude-code}")" "$work/archive/delx" ||
    fail "the hook does not run the binary itself: $command"
  jq -n --arg cwd "$PWD" '{$cwd, hook_event_name: "PostToolUseFailure", session_id: "s",
    tool_use_id: "t", tool_name: "Bash", tool_input: {command: "./send-invoices"},
    error: "Exit code 1\nHTTP 401: the access token has expired"}' | sh -c "$command" >/dev/null
  [[ $("$1" incidents) = *authentication* ]] || fail "the hook recorded nothing: $command"
  ok "the hook records a failure: $command"
}

# Takes a name, the installed command, and a command that reports a step with the client library.
check() (
  printf '\n%s\n' "$1"
  export HOME=$work/home-$1
  unset "${!XDG_@}" CLAUDE_CONFIG_DIR CLAUDE_PROJECT_DIR
  git init --quiet "$HOME/project"
  with_server "$2" "$work/archive/scripts/smoke.sh" | tail -1
  [ $# -eq 2 ] || with_server "$2" "${@:3}"
  cd "$HOME/project"
  check_hook "$2"
)

verify "$archive"
mkdir archive
tar --extract --file "$archive" --directory archive --strip-components 1
version=$(archive/delx --version)
version=${version#delx }
check archive "$work/archive/delx"
if [ -n "$postgres" ]; then
  printf '\narchive, on Postgres\n'
  DELX_TEST_POSTGRES_URL=$postgres with_server archive/delx archive/scripts/smoke.sh | tail -1
fi

python3 -m venv venv
venv/bin/pip download --quiet --isolated --disable-pip-version-check --no-index \
  --find-links "$dist" "delx==$version"
verify delx-*.whl
venv/bin/pip install --quiet --disable-pip-version-check --no-index delx-*.whl
PATH=$work/venv/bin:$PATH check wheel delx python -c '
from delx import Delx
with Delx("install-check", timeout=30).run() as run:
    notices = [run.report("send_invoices", error="HTTP 401: token expired") for _ in range(4)]
assert any(notices), "delx said nothing about a repeated failure"
print("ok    the Python library reports a step")'

tarball=$dist/delx-$version-npm-linux-$(node --print process.arch).tgz
verify "$tarball"
npm install --silent --no-audit --offline --ignore-scripts --cache npm-cache --global --prefix npm "$tarball"
cd npm/lib # where Node.js finds the package
PATH=$work/npm/bin:$PATH check npm delx node --input-type=module --eval '
import { Delx } from "delx";
const run = await new Delx({ agentId: "install-check", timeout: 30000 }).start();
const fail = () => run.report({ tool: "send_invoices", error: "HTTP 401: token expired" });
const notices = [await fail(), await fail(), await fail(), await fail()];
if (!notices.some(Boolean)) throw new Error("delx said nothing about a repeated failure");
console.log("ok    the TypeScript library reports a step");'
