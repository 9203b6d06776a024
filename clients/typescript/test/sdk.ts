import {
  isStepCount,
  tool,
  type ModelMessage,
  type StepResult,
  type ToolLoopAgentSettings,
  type ToolSet,
} from "ai";
import type { WatchedSdk } from "delx/ai-sdk";
import { z } from "zod";

export const tools = {
  update_deal: tool({
    inputSchema: z.object({ deal: z.string(), stage: z.string() }),
    execute: async ({ deal, stage }) => {
      if (stage === "closed_won") return { deal, stage };
      throw new Error("invalid stage: must be one of closed_won, closed_lost");
    },
  }),
  charge_card: tool({
    inputSchema: z.object({ cents: z.number() }),
    execute: async (): Promise<string> => {
      throw new DOMException("The operation was aborted due to timeout", "TimeoutError");
    },
  }),
};

type Settings = Pick<
  ToolLoopAgentSettings<never, ToolSet>,
  | "model"
  | "tools"
  | "instructions"
  | "stopWhen"
  | "prepareStep"
  | "toolApproval"
  | "runtimeContext"
  | "timeout"
  | "include"
  | "onToolExecutionEnd"
  | "onStepFinish"
  | "onFinish"
  | "onError"
> & { messages?: ModelMessage[]; abortSignal?: AbortSignal };

interface Outcome {
  text: string;
  steps: StepResult<ToolSet>[];
  messages: ModelMessage[];
}

type Awaitable<Value> = Value | PromiseLike<Value>;

interface Result {
  text: Awaitable<string>;
  steps: Awaitable<StepResult<ToolSet>[]>;
  responseMessages: Awaitable<ModelMessage[]>;
  consumeStream?(): PromiseLike<void>;
}

async function outcome(pending: Awaitable<Result>): Promise<Outcome> {
  const result = await pending;
  await result.consumeStream?.();
  return {
    text: await result.text,
    steps: await result.steps,
    messages: await result.responseMessages,
  };
}

const messages: ModelMessage[] = [{ role: "user", content: "Close the deal." }];
const defaults = { tools: tools as ToolSet, stopWhen: isStepCount(10) };

/** Each way to run the SDK's tool loop, to its end. */
export const ENTRY_POINTS: Record<
  string,
  (sdk: WatchedSdk, settings: Settings) => Promise<Outcome>
> = {
  generateText: (sdk, settings) =>
    outcome(sdk.generateText({ ...defaults, messages, ...settings })),
  streamText: (sdk, settings) => outcome(sdk.streamText({ ...defaults, messages, ...settings })),
  "ToolLoopAgent.generate": (sdk, { abortSignal, messages: given = messages, ...settings }) =>
    outcome(
      new sdk.ToolLoopAgent({ ...defaults, ...settings }).generate({
        messages: given,
        abortSignal,
      }),
    ),
  "ToolLoopAgent.stream": (sdk, { abortSignal, messages: given = messages, ...settings }) =>
    outcome(
      new sdk.ToolLoopAgent({ ...defaults, ...settings }).stream({ messages: given, abortSignal }),
    ),
};
