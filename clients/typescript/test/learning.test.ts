// The AI SDK and a scripted model, against the real delx.

import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { tool } from "ai";
import { withDelx } from "delx/ai-sdk";
import { z } from "zod";

import { ScriptedModel, type ScriptedCall } from "./model.ts";
import { ENTRY_POINTS } from "./sdk.ts";
import { newAgent } from "./servers.ts";

const FIX = /called `update_deal` with another `stage`/;
const ADVICE_TO_REPEAT = /\b(repeat (it|the)|retry|try again)\b/i;
const failing: ScriptedCall = ["update_deal", { deal: "d1", stage: "won" }];
const passing: ScriptedCall = ["update_deal", { deal: "d1", stage: "closed_won" }];
const charge: ScriptedCall = ["charge_card", { cents: 500 }];

for (const [name, run] of Object.entries(ENTRY_POINTS)) {
  describe(name, () => {
    it("tells a later run what got past a failure, with no delx tool", async () => {
      const agent = newAgent();
      const first = new ScriptedModel([failing], [passing]);
      await run(withDelx(agent), { model: first });
      assert.deepEqual(first.instructions(0), []);
      assert.doesNotMatch(first.results(2).join(), FIX);

      const later = new ScriptedModel([failing], [passing]);
      await run(withDelx(agent), { model: later });
      assert.match(later.instructions(0).join(), FIX);
      assert.match(later.results(1).join(), /^Error: invalid stage/);
      assert.match(later.results(1).join(), FIX);
      for (const call of [...first.calls, ...later.calls]) {
        assert.deepEqual(
          call.tools?.map((offered) => offered.name),
          ["update_deal", "charge_card"],
        );
      }
    });

    it("learns from input that the SDK refused", async () => {
      const sdk = withDelx(newAgent());
      const inputSchema = z.object({
        deal: z.string(),
        stage: z.enum(["closed_won", "closed_lost"]),
      });
      const tools = { update_deal: tool({ inputSchema, execute: async () => "saved" }) };
      await run(sdk, { tools, model: new ScriptedModel([failing], [passing]) });

      const later = new ScriptedModel([["update_deal", { deal: "other", stage: "lost" }]]);
      await run(sdk, { tools, model: later });
      assert.match(later.results(1).join(), FIX);
    });

    it("never tells a write that timed out to repeat", async () => {
      const model = new ScriptedModel([charge], [charge]);
      await run(withDelx(newAgent()), { model });
      const told = model.results(2).join("\n");
      assert.match(told, /may have taken effect/);
      assert.doesNotMatch(told, ADVICE_TO_REPEAT);
    });

    it("tells the same tool to repeat when it is marked idempotent", async () => {
      const model = new ScriptedModel([charge], [charge]);
      await run(withDelx({ ...newAgent(), idempotent: ["charge_card"] }), { model });
      const told = model.results(2).join("\n");
      assert.match(told, ADVICE_TO_REPEAT);
      assert.doesNotMatch(told, /may have taken effect/);
    });
  });
}
