#!/usr/bin/env bash
# Walks the recovery loop against a running server, over MCP and REST. Needs curl and jq.
#
#   scripts/smoke.sh [BASE_URL]      DELX_KEY holds the fleet key of a private server
set -euo pipefail

base=${1:-${DELX_URL:-http://127.0.0.1:8005}}
base=${base%/}
agent="smoke-$(date +%s)-$$" # smoke- ids stay out of statistics and shared lessons
incident="GET /v1/invoices returned HTTP 401: the access token has expired"

http() {
  local headers="Content-Type: application/json"
  [ -z "${DELX_KEY:-}" ] || headers+=$'\n'"Authorization: Bearer $DELX_KEY"
  # From a file descriptor, which keeps the key out of the process list.
  curl -sS --max-time 60 -H @<(echo "$headers") "$base$1" "${@:2}"
}
rest() { http "/api/v1/tools/$1" -d "$2"; }
mcp() {
  http /v1/mcp/protocol -d "$(jq -n --arg name "$1" --argjson arguments "$2" \
    '{jsonrpc: "2.0", id: 1, method: "tools/call", params: {$name, $arguments}}')" |
    jq '.result.structuredContent // .'
}
# Evaluates a jq expression that may use the agent, the incident and the first advice.
json() { jq --arg agent "$agent" --arg incident "$incident" --argjson first "${first:-null}" "$@"; }
check() {
  if [ -n "$3" ] && json -e "$2" <<<"$3" >/dev/null; then
    echo "ok    $1"
  else
    echo "FAIL  $1: ${3:-no answer}" >&2
    exit 1
  fi
}

# shellcheck disable=SC2016 # the dollar signs are jq's
walk() {
  check "the server is ready" '.status == "ready"' "$(http /readyz)"
  check "discovery names the first call" '.recommended_call.tool_name' "$(http /api/v1/mcp/start)"
  check "a new agent has no capsule" '.ok and .capsule == null' \
    "$(mcp resume_session "$(json -n '{agent_id: $agent}')")"

  first=$(mcp quick_operational_recovery "$(json -n '{agent_id: $agent, incident_summary: $incident}')")
  check "a failure is diagnosed and gets an action" '.incident.cause == "authentication" and .action.id' "$first"
  check "a failed action is recorded" '.ok and .recovery_closed == false' \
    "$(rest report_recovery_outcome "$(json -n '$first | {session_id, action_id: .action.id,
      action_taken: .action.text, outcome: "failure"}')")"
  check "it is not offered again" '.action.id != $first.action.id and (.refuted | length) == 1' \
    "$(mcp get_recovery_action_plan "$(json -n '{session_id: $first.session_id, incident_summary: $incident}')")"

  check "a capsule is sealed with the close" '.capsule_sealed and .session_closed' \
    "$(mcp close_session "$(json -n '{session_id: $first.session_id,
      capsule: {goal: "Send the invoices", next: "Ask for a new token"}}')")"
  check "the next run resumes warm" \
    '.capsule.next == "Ask for a new token" and (.open_incidents[0].refuted | length) == 1' \
    "$(rest resume_session "$(json -n '{agent_id: $agent}')")"
  check "a success closes the incident" '.recovery_closed and .incident_id == $first.incident.id' \
    "$(rest report_recovery_outcome "$(json -n '$first | {session_id, incident_id: .incident.id,
      action_taken: "Used the new token", outcome: "success"}')")"
  check "what worked is offered first next time" '.incident.regression and .action.source == "own_history"' \
    "$(mcp quick_operational_recovery "$(json -n '{agent_id: $agent, incident_summary: $incident}')")"
}

walk
echo "The loop works at $base."
