#!/usr/bin/env bash
# Checks a delx binary with other people's programs: the MCP conformance suite, the official
# Python MCP and A2A clients of two generations, the OpenTelemetry exporters, and schemathesis. It
# installs them, pinned, under target/, and needs Python 3.11 and either Node.js 22 or micromamba.
#
#   scripts/interop.sh target/release/delx
#   scripts/with-postgres.sh scripts/interop.sh traces target/release/delx   # only the exporters
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$PWD/target/interop

environment() {
  [ -d "$tools/$1" ] || python3 -m venv "$tools/$1"
  "$tools/$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

install() {
  environment current mcp==2.4.1 a2a-sdk==1.4.1 schemathesis==4.32.5 mypy==2.5.0 \
    opentelemetry-sdk==1.46.2 opentelemetry-exporter-otlp-proto-http==1.46.2 'pyjwt[crypto]==2.15.1'
  environment previous mcp==1.30.0 a2a-sdk==0.3.26
  # shellcheck source=scripts/node.sh
  source scripts/node.sh
  npm install --silent --no-audit --prefix "$tools/npm" @modelcontextprotocol/conformance@0.2.0-alpha.12 \
    @modelcontextprotocol/sdk@1.32.3 typescript@7.1.2 @types/node@22.20.8 oxlint@1.99.0 \
    @opentelemetry/api@1.10.0 @opentelemetry/sdk-trace@3.1.2 @opentelemetry/exporter-trace-otlp-http@0.302.0
  cp docs/examples/agent.mts tests/interop/otlp.mts "$tools/npm" # beside the packages that they import
}

check_examples() {
  "$tools/current/bin/mypy" --strict --cache-dir "$tools/mypy" docs/examples
  "$tools/npm/node_modules/.bin/oxlint" --deny-warnings docs/examples tests/interop
  (cd "$tools/npm" && node_modules/.bin/tsc --noEmit --strict --skipLibCheck --module nodenext --types node \
    agent.mts otlp.mts)
}

scenario() {
  local report
  report=$(cd "$tools" && npm/node_modules/.bin/conformance server --url "$DELX_URL/v1/mcp" \
    --spec-version "$1" --scenario "${@:2}" 2>&1) || { echo "$report" >&2 && exit 1; }
  echo "ok    MCP $1 $2"
}

conformance() {
  local both=(tools-list resources-list prompts-list dns-rebinding-protection) name
  for name in "${both[@]}" server-initialize ping; do scenario 2025-11-25 "$name"; done
  for name in "${both[@]}" caching http-header-validation sep-2164-resource-not-found \
    server-sse-multiple-streams; do scenario 2026-07-28 "$name"; done
  scenario 2026-07-28 server-stateless --expected-failures "$PWD/tests/interop/expected-failures.yml"
}

clients() {
  for generation in current previous; do
    for protocol in mcp a2a; do
      "$tools/$generation/bin/python" "tests/interop/${protocol}_$generation.py"
      echo "ok    the $generation $protocol client walks the loop"
    done
  done
  # With no DELX_URL, the examples' `delx mcp` uses the embedded store.
  DELX_URL='' "$tools/current/bin/python" docs/examples/agent.py "$1"
  DELX_URL='' node --no-warnings --experimental-strip-types "$tools/npm/agent.mts" "$1"
  "$tools/previous/bin/python" tests/interop/mcp_stdio_previous.py "$1"
  echo "ok    the Python and TypeScript MCP clients walk the loop over stdio"
}

traces() {
  DELX_ACCESS=private scripts/with-server.sh "$1" "$tools/current/bin/python" tests/interop/otlp.py "$1" \
    node --no-warnings --experimental-strip-types "$tools/npm/otlp.mts"
}

oauth() {
  local python=$tools/current/bin/python
  DELX_ACCESS=private DELX_OAUTH_SCOPES=delx "$python" tests/interop/issuer.py \
    scripts/with-server.sh "$1" "$python" tests/interop/oauth.py "$1"
}

openapi() {
  cd "$tools"
  current/bin/schemathesis run "$DELX_URL/openapi.json" --seed 8005 --max-examples 20 \
    --phases examples,coverage,fuzzing --suppress-health-check all --exclude-path-regex webhook \
    --checks not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance
}

case $1 in
conformance | clients | openapi) "$@" ;;
traces | oauth)
  install
  "$@"
  ;;
*)
  install
  check_examples
  scripts/with-server.sh "$1" scripts/interop.sh conformance
  DELX_ACCESS=public DELX_OUTBOUND_ALLOW=127.0.0.1 scripts/with-server.sh "$1" scripts/interop.sh clients "$1"
  traces "$1"
  oauth "$1"
  # With no utilities and no webhooks, generated input cannot send the server to another host.
  DELX_UTILITIES=false scripts/with-server.sh "$1" scripts/interop.sh openapi
  ;;
esac
