import { generateText, streamText, ToolLoopAgent, type Output, type ToolSet } from "ai";

import { Delx, type DelxOptions } from "../delx.js";
import { ConversationNotices } from "./notices.js";
import { RunWatcher, type Settings } from "./watcher.js";

/** The agent class, for any tools, context and output. */
const Agent = ToolLoopAgent<never, ToolSet, Record<string, unknown>, Output.Output>;
type Agent = InstanceType<typeof Agent>;

/** The AI SDK's own functions and agent class, watched by delx. */
export interface WatchedSdk {
  generateText: typeof generateText;
  streamText: typeof streamText;
  ToolLoopAgent: typeof ToolLoopAgent;
}

/**
 * Returns versions of `generateText`, `streamText` and `ToolLoopAgent` that report each tool call
 * to delx, and show the model its brief and notices. They take and return what the SDK's do.
 *
 * ```ts
 * const { generateText } = withDelx({ agentId: "sales", idempotent: ["set_owner"] });
 * const result = await generateText({ model, tools, prompt });
 * ```
 *
 * Each call is a context of its own. To join the calls of one conversation, give each the same
 * `runtimeContext: { delxContextId }`.
 */
export function withDelx(options: DelxOptions = {}): WatchedSdk {
  const delx = new Delx(options);
  const notices = new ConversationNotices();
  const newWatcher = () => new RunWatcher(delx, notices);

  class WatchedAgent extends Agent {
    override async generate(call: Parameters<Agent["generate"]>[0]) {
      const watcher = newWatcher();
      try {
        return await agentForOneRun(this, watcher, call.abortSignal).generate(call);
      } finally {
        await watcher.end();
      }
    }

    override stream(call: Parameters<Agent["stream"]>[0]) {
      return agentForOneRun(this, newWatcher(), call.abortSignal).stream(call);
    }
  }

  // The wrappers pass tools, context and output through untouched, so the SDK's types hold.
  return {
    async generateText(settings: Parameters<typeof generateText>[0]) {
      const watcher = newWatcher();
      try {
        return await generateText(watched(settings, watcher));
      } finally {
        await watcher.end();
      }
    },
    streamText: (settings: Parameters<typeof streamText>[0]) =>
      streamText(watched(settings, newWatcher())),
    ToolLoopAgent: WatchedAgent,
  } as WatchedSdk;
}

function watched<S extends Settings>(settings: S, watcher: RunWatcher): S {
  return {
    ...settings,
    ...watcher.callbacks(settings),
    prepareStep: watcher.prepareStep(settings.prepareStep),
  };
}

/** An agent's settings are shared by its concurrent runs, so each run gets a copy of the agent. */
function agentForOneRun(
  { settings }: Agent,
  watcher: RunWatcher,
  abortSignal: AbortSignal | undefined,
): Agent {
  return new Agent({
    ...settings,
    ...watcher.callbacks({ ...settings, abortSignal }),
    // The application's `prepareCall` may replace `prepareStep`, so delx wraps what it leaves.
    async prepareCall(call) {
      const prepared = (await settings.prepareCall?.(call)) ?? call;
      return { ...prepared, prepareStep: watcher.prepareStep(prepared.prepareStep) };
    },
  });
}
