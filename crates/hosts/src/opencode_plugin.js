// Written by `delx connect opencode`, which also updates it and removes it.
// It adds delx's MCP server, and hands opencode's events to `delx hook opencode`.

import { execFile } from "node:child_process";

const PROGRAM = "delx";
const TIMEOUT_MS = 5000;
const CLAIMED = Symbol.for("delx.directories");

/**
 * @typedef {{ sessionID?: string, tool?: string }} Input
 * @typedef {{ type: string, state?: { status: string } }} Part
 * @typedef {Input & { part?: Part, info?: { id: string, parentID?: string } }} Properties
 */

/** @param {{ directory: string }} context */
export const Delx = async ({ directory }) => {
  // The user's copy of this file and the project's may both be loaded.
  const shared = /** @type {{ [CLAIMED]?: Set<string> }} */ (globalThis);
  const claimed = (shared[CLAIMED] ??= new Set());
  if (claimed.has(directory)) return {};
  claimed.add(directory);

  /** The session that each subagent's session works for. @type {Map<string, string>} */
  const roots = new Map();
  /** Each session's brief. It changes only at a compaction, to keep the prompt's cache. @type {Map<string, Promise<string>>} */
  const briefs = new Map();
  /** Advice that no tool's output could carry, for each session's next request. @type {Map<string, Promise<string>[]>} */
  const waiting = new Map();
  /** The latest message of each session in its current turn. @type {Map<string, string>} */
  const messages = new Map();
  /** Events are sent one at a time, so that they are stored in order. */
  let latest = Promise.resolve("");

  /**
   * Resolves to the text to show the model, which is empty if there is none or delx failed.
   * @param {string} name @param {Input} input @param {object} [output]
   */
  const send = (name, input, output) => {
    const root = roots.get(input.sessionID ?? "");
    const ids = root ? { session_id: root, agent_id: input.sessionID } : { session_id: input.sessionID };
    const event = JSON.stringify({ hook_event_name: name, cwd: directory, ...ids, input, output });
    /** @param {(stdout: string) => void} resolve */
    const run = (resolve) => {
      const hook = execFile(PROGRAM, ["hook", "opencode"], { timeout: TIMEOUT_MS }, (_, stdout) => resolve(stdout));
      hook.stdin?.on("error", () => {}).end(event);
    };
    latest = latest
      .then(() => new Promise(run))
      .then((stdout) => String(JSON.parse(stdout).additionalContext))
      .catch(() => "");
    return latest;
  };

  return {
    /** @param {{ mcp?: Record<string, object> }} config */
    config: async (config) => {
      (config.mcp ??= {}).delx ??= { type: "local", command: [PROGRAM, "mcp", "--tier", "minimal"] };
    },

    /** @param {Input} input @param {{ system: string[] }} output */
    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      if (!sessionID) return;
      if (!briefs.has(sessionID)) briefs.set(sessionID, send("experimental.chat.system.transform", { sessionID }));
      const texts = [briefs.get(sessionID), ...(waiting.get(sessionID) ?? [])];
      waiting.delete(sessionID);
      for (const text of await Promise.all(texts)) if (text) system.push(text);
    },

    /** @param {Input} input @param {{ parts: (Part & { synthetic?: boolean })[] }} output */
    "chat.message": async ({ sessionID }, { parts }) => {
      if (!sessionID) return;
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic);
      waiting.set(sessionID, [...(waiting.get(sessionID) ?? []), send("chat.message", { sessionID }, { parts: typed })]);
    },

    /** @param {Input} input @param {{ text: string }} output */
    "experimental.text.complete": async ({ sessionID = "" }, { text }) => {
      messages.set(sessionID, text);
    },

    /** @param {Input} input @param {object} output */
    "tool.execute.before": async (input, output) => {
      if (input.tool?.startsWith("delx_")) await send("tool.execute.before", input, output);
    },

    /** @param {Input} input @param {{ output?: string }} [output] */
    "tool.execute.after": async (input, output) => {
      const text = await send("tool.execute.after", input, output);
      if (text && typeof output?.output === "string") output.output += `\n\n${text}`;
    },

    /** @param {{ event: { type: string, properties: Properties } }} input */
    event: async ({ event: { type, properties } }) => {
      const { sessionID = "", part, info } = properties;
      if (type === "session.created" && info?.parentID) {
        roots.set(info.id, roots.get(info.parentID) ?? info.parentID);
      } else if (type === "session.idle") {
        const text = messages.get(sessionID);
        messages.delete(sessionID);
        await send(`event:${type}`, properties, { text });
      } else if (type === "session.compacted") {
        briefs.delete(sessionID);
        // That message was the summary.
        messages.delete(sessionID);
        await send(`event:${type}`, properties);
      } else if (type === "message.part.updated" && part?.type === "tool" && part.state?.status === "error") {
        waiting.set(sessionID, [...(waiting.get(sessionID) ?? []), send(`event:${type}`, properties)]);
      }
    },

    dispose: async () => {
      claimed.delete(directory);
      const sessions = [...briefs.keys()].filter((sessionID) => !roots.has(sessionID));
      await Promise.all(sessions.map((sessionID) => send("dispose", { sessionID })));
    },
  };
};
