import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { TestContext } from "node:test";

/** Options for a new agent of the real delx, which `scripts/with-server.sh` starts. */
export function newAgent(): { url: string; agentId: string } {
  const url = process.env.DELX_URL;
  assert.ok(url, "DELX_URL is not set. Run the tests with scripts/frameworks-typescript.sh.");
  return { url, agentId: `agent-${randomUUID()}` };
}

export interface Step {
  event: string;
  context_id: string;
  tool?: string;
  error?: string;
  [member: string]: unknown;
}

export interface Stub {
  url: string;
  /** The bodies received, in order. */
  steps: Step[];
  /** Those of them that report a tool call. */
  calls: Step[];
  authorizations: (string | undefined)[];
}

/** Starts a stand-in for delx that records each step and answers as `respond` does. */
export async function stub(
  t: TestContext,
  respond: (response: ServerResponse, step: Step) => void = injecting(() => null),
): Promise<Stub> {
  const received: Omit<Stub, "url"> = { steps: [], calls: [], authorizations: [] };
  const server = createServer(async (request, response) => {
    const step = (await json(request)) as Step;
    received.steps.push(step);
    if (step.event === "tool_call") received.calls.push(step);
    received.authorizations.push(request.headers.authorization);
    respond(response, step);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, ...received };
}

export function injecting(text: (step: Step) => string | null) {
  return (response: ServerResponse, step: Step) => {
    response.end(JSON.stringify({ ok: true, inject: text(step) }));
  };
}

/** Answers every step, with a text that shows which step it was. */
export const talkative = injecting((step) =>
  step.event === "start" ? "BRIEF" : `NOTICE ${String(step.id)}`,
);

/** Returns the address of a server that has just stopped. */
export async function stoppedServer(): Promise<string> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return `http://127.0.0.1:${port}`;
}

/** Collects the console's warnings for the rest of the test. */
export function warnings(t: TestContext): string[] {
  const lines: string[] = [];
  t.mock.method(console, "warn", (line: string) => lines.push(line));
  return lines;
}
