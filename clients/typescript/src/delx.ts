import { Connection } from "./connection.js";
import { describeError } from "./errors.js";
import { boundedJson } from "./json.js";

const DEFAULT_URL = "http://127.0.0.1:8005";
const DEFAULT_TIMEOUT_MS = 1000;

export interface DelxOptions {
  /** The agent's name. Default: `DELX_AGENT_ID`. An agent token as the key makes it needless. */
  agentId?: string | undefined;
  /** The server's address. Default: `DELX_URL`, or else `http://127.0.0.1:8005`. */
  url?: string | undefined;
  /** A key or an agent token. Default: `DELX_KEY`. */
  key?: string | undefined;
  /** The deadline of each request, in milliseconds. Default: 1000. */
  timeout?: number | undefined;
  /** The names of the tools that are safe to call twice. Delx judges the others by their names. */
  idempotent?: readonly string[] | undefined;
  /** Whether the model also has delx's MCP tools, so that notices may name them. Default: false. */
  hasTools?: boolean | undefined;
}

export interface RunOptions {
  /** The id of the conversation that the run belongs to. Default: a fresh random id. */
  contextId?: string | undefined;
  /** The name of the framework that makes the calls. Default: `typescript`. */
  source?: string | undefined;
}

/** A finished tool call, with what it returned or what it threw. */
export type ToolCall = {
  /** The id that the model gave the call. */
  id?: string | undefined;
  tool: string;
  arguments?: unknown;
  /** Whether the call is safe to repeat. It overrides the `idempotent` option. */
  idempotent?: boolean | undefined;
} & ({ result: unknown } | { error: unknown });

/** One run of an agent. Its methods never throw or reject. */
export interface Run {
  /** What delx knows from earlier runs. Add it to the model's instructions. */
  readonly brief: string | undefined;
  /** Reports a call, and returns the notice to show the model beside its result, if any. */
  report(call: ToolCall): Promise<string | undefined>;
  /** Tells delx that the run is over. */
  end(): Promise<void>;
}

/**
 * A client of a delx server. Make one and share it between runs.
 *
 * ```ts
 * const run = await new Delx({ agentId: "sales" }).start();
 * const notice = await run.report({ tool: "update_deal", arguments: input, error });
 * await run.end();
 * ```
 */
export class Delx {
  readonly #connection: Connection;
  readonly #agentId: string | undefined;
  readonly #idempotent: ReadonlySet<string>;
  readonly #hasTools: boolean;

  constructor(options: DelxOptions = {}) {
    this.#connection = new Connection(
      options.url ?? environment("DELX_URL") ?? DEFAULT_URL,
      options.key ?? environment("DELX_KEY"),
      options.timeout ?? DEFAULT_TIMEOUT_MS,
    );
    this.#agentId = options.agentId ?? environment("DELX_AGENT_ID");
    this.#idempotent = new Set(options.idempotent);
    this.#hasTools = options.hasTools ?? false;
  }

  /** Begins a run and fetches its brief. It never rejects: without delx, the run is silent. */
  async start({ contextId, source = "typescript" }: RunOptions = {}): Promise<Run> {
    const common = {
      agent_id: this.#agentId,
      context_id: contextId || randomId(),
      source,
      has_tools: this.#hasTools,
    };
    const send = (step: () => object) => this.#connection.send(() => ({ ...common, ...step() }));
    return {
      brief: await send(() => ({ event: "start" })),
      report: (call) => send(() => this.#toolCallStep(call)),
      end: async () => {
        await send(() => ({ event: "end" }));
      },
    };
  }

  #toolCallStep(call: ToolCall): object {
    // A caller may pass both members, with the one that does not apply undefined.
    const failed = "error" in call && (call.error !== undefined || !("result" in call));
    return {
      event: "tool_call",
      id: call.id,
      tool: call.tool,
      arguments: boundedJson(call.arguments ?? {}),
      idempotent: call.idempotent ?? (this.#idempotent.has(call.tool) ? true : undefined),
      ...(failed
        ? { error: boundedJson(describeError(call.error)) }
        : { result: boundedJson("result" in call ? call.result : null) }),
    };
  }
}

/** Reads an environment variable. Some runtimes have no `process`, and some forbid reading it. */
function environment(name: string): string | undefined {
  try {
    const { process } = globalThis as { process?: { env: Record<string, string | undefined> } };
    return process?.env[name] || undefined;
  } catch {
    return undefined;
  }
}

function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
