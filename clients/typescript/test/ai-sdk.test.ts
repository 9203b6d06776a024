// What the adapter sends and shows, against a stand-in for delx.

import assert from "node:assert/strict";
import { describe, it } from "node:test";

import * as ai from "ai";
import { withDelx, type WatchedSdk } from "delx/ai-sdk";
import { z } from "zod";

import { ScriptedModel, type ScriptedCall } from "./model.ts";
import { ENTRY_POINTS, tools } from "./sdk.ts";
import { injecting, stoppedServer, stub, talkative, warnings } from "./servers.ts";

const ERROR = "Error: invalid stage: must be one of closed_won, closed_lost";
const failing: ScriptedCall = ["update_deal", { deal: "d1", stage: "won" }];
const passing: ScriptedCall = ["update_deal", { deal: "d1", stage: "closed_won" }];
const inputSchema = z.object({});

for (const [name, run] of Object.entries(ENTRY_POINTS)) {
  /** Returns all that an application sees of a run in which a call fails and the next passes. */
  const seenByApplication = async (sdk: WatchedSdk) => {
    const model = new ScriptedModel([failing], [passing]);
    const { text, steps, messages } = await run(sdk, { model, include: { requestMessages: true } });
    return { text, messages, steps: steps.map((step) => [step.content, step.request.messages]) };
  };

  describe(name, () => {
    it("reports the start, each call and the end, and no prompt", async (t) => {
      const { url, steps } = await stub(t);
      await run(withDelx({ url, agentId: "sales" }), {
        model: new ScriptedModel([failing], [passing]),
      });
      const common = {
        agent_id: "sales",
        context_id: steps[0]?.context_id,
        source: "ai-sdk",
        has_tools: false,
      };
      const call = { ...common, event: "tool_call", tool: "update_deal" };
      assert.deepEqual(steps, [
        { ...common, event: "start" },
        { ...call, id: "call-0-0", arguments: failing[1], error: ERROR },
        { ...call, id: "call-1-0", arguments: passing[1], result: passing[1] },
        { ...common, event: "end" },
      ]);
    });

    it("shows the brief once in every step, and each notice with its result", async (t) => {
      const { url } = await stub(t, talkative);
      const model = new ScriptedModel([failing, passing], [failing]);
      await run(withDelx({ url }), { model, instructions: "Sell." });
      for (const step of [0, 1, 2]) assert.deepEqual(model.instructions(step), ["Sell.\n\nBRIEF"]);
      assert.deepEqual(model.roles(2), [
        "system",
        "user",
        "assistant",
        "tool",
        "assistant",
        "tool",
      ]);
      assert.deepEqual(model.results(2), [
        `${ERROR}\n\nNOTICE call-0-0`,
        `{"deal":"d1","stage":"closed_won"}\n\nNOTICE call-0-1`,
        `${ERROR}\n\nNOTICE call-1-0`,
      ]);
    });

    it("changes nothing that the application sees", async (t) => {
      const { url } = await stub(t, talkative);
      assert.deepEqual(await seenByApplication(withDelx({ url })), await seenByApplication(ai));
    });

    it("runs as usual when delx is down, with one warning", async (t) => {
      const warned = warnings(t);
      const sdk = withDelx({ url: await stoppedServer() });
      assert.deepEqual(await seenByApplication(sdk), await seenByApplication(ai));
      assert.equal(warned.length, 1);
      assert.match(warned.join(), /ECONNREFUSED/);
    });

    it("waits only once for a delx that hangs", async (t) => {
      warnings(t);
      const { url } = await stub(t, () => {});
      const requests = t.mock.method(globalThis, "fetch");
      const sdk = withDelx({ url, timeout: 100 });
      const expected = await seenByApplication(ai);
      assert.deepEqual(await seenByApplication(sdk), expected);
      assert.deepEqual(await seenByApplication(sdk), expected);
      assert.equal(requests.mock.callCount(), 1);
    });

    it("keeps the application's callbacks and prepareStep", async (t) => {
      const { url, calls } = await stub(t, talkative);
      const model = new ScriptedModel([failing]);
      const second = new ScriptedModel();
      const events: string[] = [];
      await run(withDelx({ url }), {
        model,
        prepareStep: ({ stepNumber }) =>
          stepNumber === 1 ? { model: second, instructions: "Finish." } : undefined,
        onToolExecutionEnd: () => {
          events.push("tool");
          throw new Error("A callback failed.");
        },
        onStepFinish: () => void events.push("step"),
        onFinish: () => void events.push("end"),
      });
      assert.deepEqual(events, ["tool", "step", "step", "end"]);
      assert.equal(calls.length, 1);
      assert.deepEqual(second.instructions(0), ["Finish.\n\nBRIEF"]);
      assert.deepEqual(second.results(0), [`${ERROR}\n\nNOTICE call-0-0`]);
    });

    it("reports only the final result of a tool that yields, and keeps toModelOutput", async (t) => {
      const { url, calls } = await stub(t, talkative);
      const model = new ScriptedModel([["export", {}]]);
      const exporter = ai.dynamicTool({
        inputSchema,
        async *execute() {
          yield "working";
          yield "exported";
        },
        toModelOutput: () => ({ type: "content", value: [{ type: "text", text: "a file" }] }),
      });
      await run(withDelx({ url }), { model, tools: { export: exporter } });
      assert.deepEqual(
        calls.map((call) => call.result),
        ["exported"],
      );
      assert.match(model.results(1).join(), /^\{"type":"content".*"a file".*"NOTICE call-0-0"/);
    });

    it("reports refused calls as failures, without their values", async (t) => {
      const { url, calls } = await stub(t);
      const model = new ScriptedModel([
        ["update_deal", { deal: "private", stage: 3 }],
        ["update_deal", '{"deal": "private'],
        ["close_deal", {}],
      ]);
      await run(withDelx({ url }), { model });
      const [badType, badJson, noTool] = calls.map((call) => String(call.error));
      assert.equal(calls.length, 3);
      assert.match(String(badType), /update_deal: stage: .*expected string/);
      assert.match(String(badJson), /not valid JSON/);
      assert.match(String(noTool), /NoSuchToolError.*close_deal/);
      assert.doesNotMatch(`${badType}${badJson}`, /private/);
    });

    it("reports a step's failures after its successes", async (t) => {
      const { url, calls } = await stub(t);
      await run(withDelx({ url }), { model: new ScriptedModel([failing, passing]) });
      assert.deepEqual(
        calls.map((call) => call.id),
        ["call-0-1", "call-0-0"],
      );
    });

    it("reports a call that needs approval only once it has run", async (t) => {
      const { url, calls } = await stub(t, talkative);
      const sdk = withDelx({ url });
      const toolApproval = { update_deal: "user-approval" } as const;
      const asked = await run(sdk, { toolApproval, model: new ScriptedModel([failing]) });
      assert.equal(calls.length, 0);

      const request = asked.steps[0]?.content.find((part) => part.type === "tool-approval-request");
      assert.ok(request);
      const { approvalId } = request;
      const model = new ScriptedModel();
      const messages: ai.ModelMessage[] = [
        { role: "user", content: "Close the deal." },
        ...asked.messages,
        { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] },
      ];
      await run(sdk, { toolApproval, model, messages });
      assert.equal(calls.length, 1);
      assert.deepEqual(model.results(0), [`${ERROR}\n\nNOTICE call-0-0`]);
    });

    it("ends an aborted run without reporting a failure", async (t) => {
      const { url, steps } = await stub(t);
      const controller = new AbortController();
      const slow = ai.tool({
        inputSchema,
        execute: async (): Promise<string> => {
          controller.abort();
          throw controller.signal.reason;
        },
      });
      const model = new ScriptedModel([["slow", {}]]);
      const aborted = run(withDelx({ url }), {
        model,
        tools: { slow },
        abortSignal: controller.signal,
      });
      await assert.rejects(aborted, { name: "AbortError" });
      assert.deepEqual(
        steps.map((step) => step.event),
        ["start", "end"],
      );
    });

    it("reports a tool that the SDK's timeout cut off", async (t) => {
      const { url, calls } = await stub(t);
      const slow = ai.tool({
        inputSchema,
        execute: (_input, { abortSignal }) =>
          new Promise<string>((_resolve, reject) => {
            abortSignal?.addEventListener("abort", () => reject(abortSignal.reason));
          }),
      });
      const model = new ScriptedModel([["slow", {}]]);
      await run(withDelx({ url }), { model, tools: { slow }, timeout: { toolMs: 10 } });
      assert.match(String(calls[0]?.error), /^TimeoutError: /);
    });

    it("ends a run whose model fails", async (t) => {
      const { url, steps } = await stub(t);
      const model = new ScriptedModel();
      const error = new Error("The provider is down.");
      model.doGenerate = () => Promise.reject(error);
      model.doStream = () => Promise.reject(error);
      await assert.rejects(run(withDelx({ url }), { model, onError: () => {} }));
      assert.deepEqual(
        steps.map((step) => step.event),
        ["start", "end"],
      );
    });

    it("shows a last step's notice in the conversation's next run", async (t) => {
      const { url, steps } = await stub(t, talkative);
      const sdk = withDelx({ url });
      const oneStep = { stopWhen: ai.isStepCount(1), runtimeContext: { delxContextId: "chat-7" } };
      const first = await run(sdk, { ...oneStep, model: new ScriptedModel([failing]) });
      const model = new ScriptedModel();
      const messages: ai.ModelMessage[] = [{ role: "user", content: "Go." }, ...first.messages];
      await run(sdk, { ...oneStep, model, messages });
      assert.deepEqual(model.results(0), [`${ERROR}\n\nNOTICE call-0-0`]);
      assert.deepEqual(new Set(steps.map((step) => step.context_id)), new Set(["chat-7"]));
    });
  });
}

it("keeps apart the concurrent runs of one agent, and its prepareCall", async (t) => {
  const { url, calls } = await stub(
    t,
    injecting((step) => `${step.event} of ${step.context_id}`),
  );
  const models = { a: new ScriptedModel([failing]), b: new ScriptedModel([failing]) };
  const { ToolLoopAgent } = withDelx({ url });
  const agent = new ToolLoopAgent({
    model: models.a,
    tools,
    callOptionsSchema: z.enum(["a", "b"]),
    prepareCall: ({ options, ...call }) => ({
      ...call,
      runtimeContext: { delxContextId: options },
      prepareStep: () => ({ model: models[options] }),
    }),
  });
  await Promise.all([
    agent.generate({ prompt: "Go.", options: "a" }),
    agent.generate({ prompt: "Go.", options: "b" }),
  ]);
  assert.equal(calls.length, 2);
  for (const [id, model] of Object.entries(models)) {
    assert.deepEqual(model.instructions(1), [`start of ${id}`]);
    assert.deepEqual(model.results(1), [`${ERROR}\n\ntool_call of ${id}`]);
  }
});

it("gives each run without a conversation a context of its own", async (t) => {
  const { url, steps } = await stub(t);
  const agent = new (withDelx({ url }).ToolLoopAgent)({ model: new ScriptedModel(), tools });
  await Promise.all([agent.generate({ prompt: "Go." }), agent.generate({ prompt: "Go." })]);
  assert.equal(new Set(steps.map((step) => step.context_id)).size, 2);
});

it("leaves the UI stream as it is", async (t) => {
  const { url } = await stub(t, talkative);
  const chunks = async ({ streamText }: WatchedSdk) => {
    const model = new ScriptedModel([failing], [passing]);
    const { stream } = streamText({ model, tools, prompt: "Go.", stopWhen: ai.isStepCount(3) });
    const all = [];
    for await (const chunk of ai.toUIMessageStream({ stream })) all.push(chunk);
    return all;
  };
  assert.deepEqual(await chunks(withDelx({ url })), await chunks(ai));
});

it("does not move a notice to a later call that reuses its id", async (t) => {
  const { url } = await stub(
    t,
    injecting((step) => (step.error ? "NOTICE" : null)),
  );
  const model = new ScriptedModel([[failing[0], failing[1], "0"]], [[passing[0], passing[1], "0"]]);
  await withDelx({ url }).generateText({
    model,
    tools,
    prompt: "Go.",
    stopWhen: ai.isStepCount(3),
  });
  assert.match(model.results(1).join(), /NOTICE/);
  assert.doesNotMatch(model.results(2).join(), /NOTICE/);
});

it("leaves cached instructions and the results of a provider's tools as they are", async (t) => {
  const { url } = await stub(t, talkative);
  const model = new ScriptedModel([["shell", {}]]);
  const shell = ai.tool({
    type: "provider",
    id: "mock.shell",
    args: {},
    isProviderExecuted: false,
    inputSchema,
    execute: async () => ({ exitCode: 1 }),
  });
  await withDelx({ url }).generateText({
    model,
    tools: { shell },
    instructions: { role: "system", content: "Sell.", providerOptions: { mock: { cache: true } } },
    prompt: "Go.",
    stopWhen: ai.isStepCount(2),
  });
  assert.deepEqual(model.instructions(1), ["Sell.", "BRIEF"]);
  assert.deepEqual(model.outputs(1), [{ type: "json", value: { exitCode: 1 } }]);
  assert.deepEqual(model.calls[1]?.prompt.at(-1), {
    role: "user",
    content: [{ type: "text", text: "NOTICE call-0-0" }],
  });
});

it("briefs a model that prepareStep gives by name", async (t) => {
  const { url } = await stub(t, talkative);
  const named = new ScriptedModel();
  globalThis.AI_SDK_DEFAULT_PROVIDER = ai.customProvider({ languageModels: { named } });
  t.after(() => (globalThis.AI_SDK_DEFAULT_PROVIDER = undefined));
  await withDelx({ url }).generateText({
    model: new ScriptedModel(),
    prompt: "Go.",
    prepareStep: () => ({ model: "named" }),
  });
  assert.deepEqual(named.instructions(0), ["BRIEF"]);
});

it("keeps the types of the application's tools", async (t) => {
  const { generateText } = withDelx({ url: (await stub(t)).url });
  const result = await generateText({ model: new ScriptedModel([passing]), tools, prompt: "Go." });
  const [first] = result.staticToolResults;
  assert.ok(first?.toolName === "update_deal");
  assert.equal(first.output.stage, "closed_won");
  // @ts-expect-error The tool's output has no such member.
  assert.equal(first.output.cents, undefined);
});
