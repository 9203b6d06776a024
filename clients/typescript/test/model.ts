import { simulateReadableStream } from "ai";
import { MockLanguageModelV4 } from "ai/test";

type ModelCall = MockLanguageModelV4["doGenerateCalls"][number];
type StreamPart =
  Awaited<ReturnType<MockLanguageModelV4["doStream"]>>["stream"] extends ReadableStream<infer Part>
    ? Part
    : never;

/** A tool's name and its input. An input that is a string is sent as it is. */
export type ScriptedCall = [tool: string, input: object | string, id?: string];

const usage = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};

/** A model that makes the given calls, one list of them in each step, and then says "done". */
export class ScriptedModel extends MockLanguageModelV4 {
  /** What the model was sent in each step. */
  readonly calls: ModelCall[] = [];

  constructor(...script: ScriptedCall[][]) {
    super();
    const next = (call: ModelCall) => {
      const step = this.calls.push(call) - 1;
      const toolCalls = (script[step] ?? []).map(([toolName, input, id], index) => ({
        type: "tool-call" as const,
        toolCallId: id ?? `call-${step}-${index}`,
        toolName,
        input: typeof input === "string" ? input : JSON.stringify(input),
      }));
      const unified = toolCalls.length > 0 ? "tool-calls" : "stop";
      return { toolCalls, finishReason: { unified, raw: undefined } as const };
    };

    this.doGenerate = async (call) => {
      const { toolCalls, finishReason } = next(call);
      const content = toolCalls.length > 0 ? toolCalls : [{ type: "text" as const, text: "done" }];
      return { content, finishReason, usage, warnings: [] };
    };
    this.doStream = async (call) => {
      const { toolCalls, finishReason } = next(call);
      const text: StreamPart[] = [
        { type: "text-start", id: "text" },
        { type: "text-delta", id: "text", delta: "done" },
        { type: "text-end", id: "text" },
      ];
      const chunks: StreamPart[] = [
        ...(toolCalls.length > 0 ? toolCalls : text),
        { type: "finish", finishReason, usage },
      ];
      return { stream: simulateReadableStream({ chunks }) };
    };
  }

  /** The system messages of a step. */
  instructions(step: number): string[] {
    return this.#prompt(step).flatMap((message) =>
      message.role === "system" ? [message.content] : [],
    );
  }

  /** The tool results in a step's prompt, oldest first. */
  outputs(step: number) {
    return this.#prompt(step)
      .flatMap((message) => (message.role === "tool" ? message.content : []))
      .flatMap((part) => (part.type === "tool-result" ? [part.output] : []));
  }

  /** The same results, each as text. */
  results(step: number): string[] {
    return this.outputs(step).map((output) =>
      output.type === "text" || output.type === "error-text"
        ? output.value
        : JSON.stringify(output),
    );
  }

  roles(step: number): string[] {
    return this.#prompt(step).map((message) => message.role);
  }

  #prompt(step: number): ModelCall["prompt"] {
    const call = this.calls[step];
    if (!call) throw new Error(`The model was not called in step ${step}.`);
    return call.prompt;
  }
}
