import {
  gateway,
  wrapLanguageModel,
  type LanguageModel,
  type PrepareStepFunction,
  type StepResult,
  type streamText,
  type ToolExecutionEndEvent,
  type ToolSet,
} from "ai";

import type { Delx, Run, ToolCall } from "../delx.js";
import { invalidCallError } from "./invalid-calls.js";
import type { ConversationNotices, NoticesByCall } from "./notices.js";
import { annotatePrompt } from "./prompt.js";

type StreamSettings = Parameters<typeof streamText>[0];

type CallbackName = "onToolExecutionEnd" | "onStepEnd" | "onStepError" | "onAbort" | "onEnd";
type OlderCallbackName = "experimental_onToolCallFinish" | "onStepFinish" | "onFinish";

/** The settings of a call or an agent that the watcher reads. */
export type Settings = Pick<
  StreamSettings,
  CallbackName | OlderCallbackName | "prepareStep" | "abortSignal"
>;

type IdentifiedCall = ToolCall & { id: string };

/**
 * Follows one run of the AI SDK's tool loop.
 *
 * It wraps no tool. Callbacks collect the finished calls, which are reported when their step
 * ends. What delx says goes into the provider's prompt alone, below the messages and steps
 * that the application sees.
 */
export class RunWatcher {
  readonly #delx: Delx;
  readonly #conversations: ConversationNotices;
  #run: Run | undefined;
  #notices: NoticesByCall = new Map();
  #unreported: IdentifiedCall[] = [];
  #ending: Promise<void> | undefined;

  constructor(delx: Delx, conversations: ConversationNotices) {
    this.#delx = delx;
    this.#conversations = conversations;
  }

  /** Returns callbacks that inform the watcher and also call the application's own. */
  callbacks(own: Settings): Pick<StreamSettings, CallbackName> {
    const end = () => this.end();
    return {
      onToolExecutionEnd: both((event) => {
        // A tool that the caller interrupted has not failed.
        if (!own.abortSignal?.aborted) this.#collectExecuted(event);
      }, own.onToolExecutionEnd ?? own.experimental_onToolCallFinish),
      onStepEnd: both((step) => {
        this.#collectInvalid(step);
        return this.#report();
      }, own.onStepEnd ?? own.onStepFinish),
      onStepError: both(end, own.onStepError),
      onAbort: both(end, own.onAbort),
      onEnd: both(end, own.onEnd ?? own.onFinish),
    };
  }

  /** Returns a `prepareStep` that runs the application's own, and then adds what delx says. */
  prepareStep(own: PrepareStepFunction<ToolSet> | undefined): PrepareStepFunction<ToolSet> {
    return async (step) => {
      const prepared = await own?.(step);
      this.#run ??= await this.#start(
        (prepared?.runtimeContext ?? step.runtimeContext)?.delxContextId,
      );
      // Calls that were approved in an earlier run are executed before the first step.
      await this.#report();

      const { brief } = this.#run;
      if (brief === undefined && this.#notices.size === 0) return prepared;
      const model = wrapLanguageModel({
        model: resolveModel(prepared?.model ?? step.model),
        middleware: {
          transformParams: async ({ params }) => ({
            ...params,
            prompt: annotatePrompt(params, brief, this.#notices),
          }),
        },
      });
      return { ...prepared, model };
    };
  }

  /** Reports the last calls and ends the run. Calling it again does nothing more. */
  end(): Promise<void> {
    return (this.#ending ??= this.#finish());
  }

  #start(conversation: unknown): Promise<Run> {
    const isId = typeof conversation === "string" || typeof conversation === "number";
    const contextId = isId ? String(conversation) : undefined;
    this.#notices = this.#conversations.of(contextId);
    return this.#delx.start({ contextId, source: "ai-sdk" });
  }

  async #finish(): Promise<void> {
    await this.#report();
    await this.#run?.end();
  }

  #collectExecuted({ toolCall, toolOutput }: ToolExecutionEndEvent): void {
    this.#unreported.push({
      id: toolCall.toolCallId,
      tool: toolCall.toolName,
      arguments: toolCall.input,
      ...(toolOutput.type === "tool-error"
        ? { error: toolOutput.error }
        : { result: toolOutput.output }),
    });
  }

  /** Collects the calls that the SDK refused to execute: bad input, or no such tool. */
  #collectInvalid(step: StepResult<ToolSet>): void {
    for (const call of step.dynamicToolCalls) {
      if (!call.invalid || call.providerExecuted) continue;
      this.#unreported.push({
        id: call.toolCallId,
        tool: call.toolName,
        arguments: call.input,
        error: invalidCallError(call.error),
      });
    }
  }

  async #report(): Promise<void> {
    if (!this.#run) return;
    // The model made these calls together, so none is its answer to another's failure. Failures
    // go last, or delx would take a sibling that passed for the fix.
    const calls = this.#unreported
      .splice(0)
      .toSorted((a, b) => Number("error" in a) - Number("error" in b));
    // Some providers reuse ids, and an old notice must not move to a new call.
    for (const call of calls) this.#notices.delete(call.id);
    for (const call of calls) {
      const notice = await this.#run.report(call);
      if (notice) this.#notices.set(call.id, notice);
    }
  }
}

/** Joins two callbacks. As in the SDK, an error in either is ignored. */
function both<Event>(
  watch: (event: NoInfer<Event>) => unknown,
  own: ((event: Event) => unknown) | undefined,
): (event: Event) => Promise<void> {
  return async (event) => {
    await Promise.allSettled([watch, own].map(async (callback) => callback?.(event)));
  };
}

/** Looks up a model that is given by name, as the SDK does. */
function resolveModel(model: LanguageModel): Exclude<LanguageModel, string> {
  if (typeof model !== "string") return model;
  return (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model);
}
