-- A wrk script: agents report incidents drawn at random from a file of JSON strings.
-- Arguments: that file, how many agents there are, and what their ids start with.
-- Its last line is: calls, seconds, median ms, p99 ms, failed calls.
-- luacheck: globals wrk setup init request response done failed

local incidents, threads = {}, {}
local agents, head, before_agent

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for line in io.lines(args[1]) do
    table.insert(incidents, '","incident_summary":' .. line .. "}}}")
  end
  agents, failed = tonumber(args[2]), 0
  head = string.format(
    "POST %s HTTP/1.1\r\nHost: %s:%s\r\nContent-Type: application/json\r\n"
      .. "Accept: application/json, text/event-stream\r\nContent-Length: ",
    wrk.path,
    wrk.host,
    wrk.port
  )
  before_agent = '{"jsonrpc":"2.0","id":1,"method":"tools/call",'
    .. '"params":{"name":"quick_operational_recovery","arguments":{"agent_id":"'
    .. args[3]
  math.randomseed(os.time())
end

function request()
  local agent, rest = tostring(math.random(agents)), incidents[math.random(#incidents)]
  return head .. (#before_agent + #agent + #rest) .. "\r\n\r\n" .. before_agent .. agent .. rest
end

function response(status, _, body)
  -- The plain search is far cheaper, and the pattern allows for another server's spacing.
  local succeeded = body:find('"isError":false', -200, true) or body:find('"isError":%s*false')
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
