-- A wrk script: agents report incidents drawn at random from a file of JSON strings.
-- Arguments: that file, how many agents there are, what their ids start with, the kind of call
-- (plain, hosted or a2a), and a fleet key for the last two.
-- Its last line is: calls, seconds, median ms, p99 ms, failed calls.
-- luacheck: globals wrk setup init request response done failed

local TOOL = "quick_operational_recovery"
local REVISION = '"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28",'
  .. '"io.modelcontextprotocol/clientCapabilities":{}},'

-- For each kind: its own headers, the body around the arguments, and what a good reply holds. The
-- first %s of a body takes an id that is never used again.
local KINDS = {
  plain = {
    headers = "",
    body = '"method":"tools/call","params":{%.0s"name":"' .. TOOL .. '","arguments":{%s}}',
    success = '"isError":%s*false',
  },
  hosted = {
    headers = "MCP-Protocol-Version: 2026-07-28\r\nMcp-Method: tools/call\r\nMcp-Name: " .. TOOL .. "\r\n",
    body = '"method":"tools/call","params":{' .. REVISION .. '"name":"' .. TOOL
      .. '","arguments":{"idempotency_key":"%s",%s}}',
    success = '"isError":%s*false',
  },
  a2a = {
    headers = "A2A-Version: 1.0\r\n",
    body = '"method":"SendMessage","params":{"message":{"role":"ROLE_USER","messageId":"%s",'
      .. '"parts":[{"data":{"tool":"' .. TOOL .. '","arguments":{%s}}}]}}',
    success = "TASK_STATE_COMPLETED",
  },
}

local incidents, threads, sent = {}, {}, 0
local agents, name, kind, head, run

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for line in io.lines(args[1]) do
    table.insert(incidents, line)
  end
  agents, name, kind, failed = tonumber(args[2]), args[3], KINDS[args[4]], 0
  head = string.format(
    "POST %s HTTP/1.1\r\nHost: %s:%s\r\nContent-Type: application/json\r\n"
      .. "Accept: application/json, text/event-stream\r\n%s%s",
    wrk.path,
    wrk.host,
    wrk.port,
    kind.headers,
    args[5] and "Authorization: Bearer " .. args[5] .. "\r\n" or ""
  )
  run = os.time()
  math.randomseed(run)
end

function request()
  sent = sent + 1
  local agent, incident = name .. math.random(agents), incidents[math.random(#incidents)]
  local arguments = '"agent_id":"' .. agent .. '","incident_summary":' .. incident
  local body = '{"jsonrpc":"2.0","id":1,' .. kind.body:format(run .. "-" .. sent, arguments) .. "}"
  -- A2A takes its caller from a header.
  local caller = kind == KINDS.a2a and "x-delx-agent-id: " .. agent .. "\r\n" or ""
  return head .. caller .. "Content-Length: " .. #body .. "\r\n\r\n" .. body
end

function response(status, _, body)
  -- The search at the end is far cheaper.
  local succeeded = body:find(kind.success, -200) or body:find(kind.success)
  if status ~= 200 or not succeeded then
    failed = failed + 1
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failures = errors.connect + errors.read + errors.write + errors.timeout
  for _, thread in ipairs(threads) do
    failures = failures + thread:get("failed")
  end
  local median, p99 = latency:percentile(50) / 1e3, latency:percentile(99) / 1e3
  print(string.format("%d %f %f %f %d", summary.requests, summary.duration / 1e6, median, p99, failures))
end
