// The recovery loop, through the official MCP client: npm install @modelcontextprotocol/sdk
//
// Usage: node agent.mts [PATH_TO_DELX]

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

type Advice = { session_id: string; action: { id: string; text: string } };

const client = new Client({ name: "example", version: "1" });
const env = process.env as Record<string, string>;
await client.connect(new StdioClientTransport({ command: process.argv[2] ?? "delx", args: ["mcp"], env }));

async function call<Output>(name: string, values: Record<string, unknown> = {}): Promise<Output> {
  const result = await client.callTool({ name, arguments: { agent_id: "qa-example", ...values } });
  if (result.isError) throw new Error(JSON.stringify(result.structuredContent));
  return result.structuredContent as Output;
}

const { session_id, action } = await call<Advice>("quick_operational_recovery", {
  incident_summary: "POST /charges timed out",
});
console.log("Try:", action.text);

await call("report_recovery_outcome", {
  session_id,
  action_id: action.id,
  action_taken: "Looked the charge up; it had gone through",
  outcome: "success",
});
await call("close_session", { session_id, capsule: { goal: "Bill December", next: "Batch 8" } });
console.log((await call<{ brief: string }>("resume_session")).brief);
await client.close();
