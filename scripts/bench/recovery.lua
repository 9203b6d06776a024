-- A wrk script: 1,000 agents report incidents drawn at random from a file of JSON strings.
-- Its last line is: calls a second, median ms, p99 ms, failed calls.
-- luacheck: globals wrk setup init request response done failed

local AGENTS = 1000
local incidents, threads = {}, {}

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for line in io.lines(args[1]) do
    table.insert(incidents, line)
  end
  math.randomseed(os.time())
  failed = 0
end

function request()
  local body = string.format(
    '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"quick_operational_recovery",'
      .. '"arguments":{"agent_id":"bench-%d","incident_summary":%s}}}',
    math.random(AGENTS),
    incidents[math.random(#incidents)]
  )
  return wrk.format("POST", nil, { ["Content-Type"] = "application/json", Accept = "application/json" }, body)
end

function response(status, _, body)
  if status ~= 200 or not body:find('"isError":%s*false') then
    failed = failed + 1
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failures = errors.connect + errors.read + errors.write + errors.timeout
  for _, thread in ipairs(threads) do
    failures = failures + thread:get("failed")
  end
  local rate = summary.requests / summary.duration * 1e6
  print(string.format("%d %f %f %d", rate, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3, failures))
end
