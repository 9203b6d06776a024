import assert from "node:assert/strict";
import type { ServerResponse } from "node:http";
import { describe, it } from "node:test";

import { Delx } from "delx";

import { newAgent, stoppedServer, stub, talkative, warnings } from "./servers.ts";

const CALL = { tool: "update_deal", result: "saved" };

describe("with the real delx", () => {
  it("tells a later run what got past a failure", async () => {
    const delx = new Delx(newAgent());
    const error = new Error("invalid stage: must be one of closed_won, closed_lost");
    const failure = { tool: "update_deal", arguments: { deal: "d1", stage: "won" }, error };

    const first = await delx.start();
    assert.equal(first.brief, undefined);
    assert.equal(await first.report(failure), undefined);
    await first.report({ ...CALL, arguments: { deal: "d1", stage: "closed_won" } });
    await first.end();

    const later = await delx.start();
    assert.match(String(later.brief), /with another `stage`/);
    assert.match(String(await later.report(failure)), /with another `stage`/);
  });

  it("has any value accepted as arguments, a result or an error", async (t) => {
    const warned = warnings(t);
    const requests = t.mock.method(globalThis, "fetch");
    const cyclic: Record<string, unknown> = { message: "loop" };
    cyclic.cause = cyclic;
    const revoked = Proxy.revocable({}, {});
    revoked.revoke();
    const values: unknown[] = [
      undefined,
      null,
      Symbol("symbol"),
      () => {},
      Number.NaN,
      10n ** 30n,
      cyclic,
      revoked.proxy,
      Object.create(null),
      {
        get message() {
          throw new Error("A getter failed.");
        },
      },
      { "\ud800": "\udc00\0" },
      "😀".repeat(1_000_001),
      "\u0001".repeat(2_000_000),
      new Uint8Array(2_000_000),
      Array.from({ length: 20_000 }, () => 0),
      Array.from({ length: 200 }, () => Array.from({ length: 100 }, () => [])),
      Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`${index}`.repeat(99), 1])),
      Array.from({ length: 20_000 }).reduce((inner) => ({ inner }), {}),
      Array.from({ length: 100 }).reduce((inner) => [inner], []),
    ];

    const run = await new Delx({ ...newAgent(), timeout: 30_000 }).start({ contextId: "\ud800" });
    for (const value of values) {
      await run.report({ tool: "read", arguments: value, result: value });
      await run.report({ tool: "read", arguments: { value }, error: value });
    }
    assert.deepEqual(warned, []);
    assert.equal(requests.mock.callCount(), 1 + 2 * values.length);
  });
});

describe("what is sent", () => {
  it("takes its defaults from the environment", async (t) => {
    const { url, steps, authorizations } = await stub(t);
    t.mock.property(process, "env", {
      DELX_URL: `${url}/`,
      DELX_KEY: "k1",
      DELX_AGENT_ID: "sales",
    });
    await new Delx({ hasTools: true }).start({ contextId: "chat-7" });
    assert.deepEqual(authorizations, ["Bearer k1"]);
    assert.deepEqual(steps, [
      {
        event: "start",
        agent_id: "sales",
        context_id: "chat-7",
        source: "typescript",
        has_tools: true,
      },
    ]);
  });

  it("marks a tool idempotent by its name or in the call", async (t) => {
    const { url, calls } = await stub(t);
    const run = await new Delx({ url, idempotent: ["update_deal"] }).start();
    await run.report(CALL);
    await run.report({ ...CALL, idempotent: false });
    await run.report({ ...CALL, tool: "charge_card" });
    assert.deepEqual(
      calls.map((call) => call.idempotent),
      [true, false, undefined],
    );
  });

  it("describes an error with its class, causes and codes", async (t) => {
    class QuotaError extends Error {
      status = 429;
    }
    const refused = Object.assign(new AggregateError([new Error("connect failed")]), {
      code: "ECONNREFUSED",
    });
    const { url, calls } = await stub(t);
    const run = await new Delx({ url }).start();
    const errors = [
      new TypeError("fetch failed", { cause: refused }),
      new QuotaError("slow down"),
      { reason: "closed" },
      undefined,
    ];
    for (const error of errors) await run.report({ tool: "read", error });
    assert.deepEqual(
      calls.map((call) => call.error),
      [
        "TypeError: fetch failed\nCaused by: AggregateError (code ECONNREFUSED)\nCaused by: Error: connect failed",
        "QuotaError: slow down (status 429)",
        'Error: {"reason":"closed"}',
        "Error: undefined",
      ],
    );
  });

  it("keeps the shape and both ends of a long result, and tells long arguments apart", async (t) => {
    const { url, calls } = await stub(t);
    const run = await new Delx({ url }).start();
    const padding = "x".repeat(500_000);
    for (const middle of ["a", "b", "a"]) {
      const text = `first${padding}${middle}${padding}last`;
      await run.report({ tool: "write", arguments: { text }, result: { isError: true, text } });
    }
    const [a, b, again] = calls;
    assert.notDeepEqual(a?.arguments, b?.arguments);
    assert.deepEqual(a?.arguments, again?.arguments);
    assert.match(JSON.stringify(a?.result), /^\{"isError":true,"text":"firstx.*xlast"\}$/);
    assert.ok(JSON.stringify(a?.result).length <= 60_000);
  });
});

describe("when delx fails", () => {
  it("is left alone for 30 seconds, and then tried again", async (t) => {
    warnings(t);
    t.mock.timers.enable({ apis: ["Date"] });
    const { url, steps } = await stub(t, (response, step) =>
      step.event === "start" ? response.destroy() : talkative(response, step),
    );
    const run = await new Delx({ url }).start();
    t.mock.timers.tick(29_000);
    assert.equal(await run.report(CALL), undefined);
    assert.equal(steps.length, 1);
    t.mock.timers.tick(1000);
    assert.equal(await run.report({ ...CALL, id: "1" }), "NOTICE 1");
  });

  it("warns once of a wrong key, with the server's hint", async (t) => {
    const warned = warnings(t);
    const error = { message: "The key is not known.", hint: "Make one with `delx key create`." };
    const { url } = await stub(t, (response) => {
      response.writeHead(401).end(JSON.stringify({ ok: false, error }));
    });
    const run = await new Delx({ url, key: "wrong" }).start();
    await run.report(CALL);
    assert.deepEqual(warned, [
      `delx: a step was not recorded (HTTP 401). ${error.message} ${error.hint}`,
    ]);
  });

  it("does not follow a redirect", async (t) => {
    const warned = warnings(t);
    const target = await stub(t);
    const { url } = await stub(t, (response) => {
      response.writeHead(307, { location: target.url }).end();
    });
    await new Delx({ url }).start();
    assert.deepEqual(target.steps, []);
    assert.match(warned.join(), /HTTP 307/);
  });

  const replies: Record<string, (response: ServerResponse) => void> = {
    "a web page": (response) => response.end("<html>"),
    null: (response) => response.end("null"),
    "a notice that is not text": (response) => response.end('{"ok":true,"inject":{}}'),
    "a body that never ends": (response) => response.write('{"ok":true,"inject":"'),
  };
  for (const [name, reply] of Object.entries(replies)) {
    it(`is silent when the reply is ${name}`, async (t) => {
      warnings(t);
      const run = await new Delx({ url: (await stub(t, reply)).url, timeout: 300 }).start();
      assert.equal(run.brief, undefined);
      assert.equal(await run.report(CALL), undefined);
    });
  }

  it("warns of unusable options without quoting a secret", async (t) => {
    const warned = warnings(t);
    const url = await stoppedServer();
    const unusable = [
      { url: "not a url" },
      { url: url.replace("//", "//user:secret@") },
      { url, key: "secret\nsecret" },
      { url, timeout: -1 },
    ];
    for (const options of unusable)
      assert.equal((await new Delx(options).start()).brief, undefined);
    assert.equal(warned.length, unusable.length);
    assert.doesNotMatch(warned.join(), /secret/);
  });
});
