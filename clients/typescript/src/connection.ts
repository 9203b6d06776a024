import { describeError } from "./errors.js";

/** How long delx is left alone after it could not be reached. */
const PAUSE_MS = 30_000;

/** The statuses by which delx, or a proxy before it, says that it is not serving. */
const UNAVAILABLE = new Set([502, 503, 504]);

interface Reply {
  ok?: unknown;
  inject?: unknown;
  error?: { message?: unknown; hint?: unknown } | null;
}

/** Posts steps to a delx server, and keeps every failure to do so from the caller. */
export class Connection {
  readonly #url: string;
  readonly #key: string | undefined;
  readonly #timeoutMs: number;
  readonly #warnedOf = new Set<string>();
  #pausedUntil = 0;

  constructor(url: string, key: string | undefined, timeoutMs: number) {
    this.#url = `${String(url).replace(/\/+$/, "")}/api/v1/steps`;
    this.#key = key?.trim();
    this.#timeoutMs = timeoutMs;
  }

  /** Sends the step that `build` makes, and returns the text that delx has for the model. */
  async send(build: () => object): Promise<string | undefined> {
    if (Date.now() < this.#pausedUntil) return undefined;

    let body: string;
    try {
      body = JSON.stringify(build(), wellFormed);
    } catch (error) {
      this.#warnOnce("encoding", `a step could not be encoded: ${describeError(error)}`);
      return undefined;
    }

    try {
      const response = await this.#post(body);
      return this.#readReply(response.status, await response.text());
    } catch (error) {
      this.#pause();
      this.#warnOnce(
        "unreachable",
        `the server could not be reached (${describeError(error)}). ` +
          "Check that `delx serve` is running, and that DELX_URL is its address.",
      );
      return undefined;
    }
  }

  #post(body: string): Promise<Response> {
    return fetch(this.#url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        ...(this.#key ? { authorization: `Bearer ${this.#key}` } : {}),
      },
      body,
      redirect: "manual",
      // This signal also covers reading the reply, and its timer keeps no process alive.
      signal: AbortSignal.timeout(Math.ceil(this.#timeoutMs)),
    });
  }

  #readReply(status: number, text: string): string | undefined {
    const reply = parseReply(text);
    if (status === 200 && reply.ok === true) {
      return typeof reply.inject === "string" && reply.inject ? reply.inject : undefined;
    }
    if (UNAVAILABLE.has(status)) this.#pause();
    const reason = [reply.error?.message, reply.error?.hint]
      .filter((part) => typeof part === "string")
      .join(" ");
    this.#warnOnce(
      `status ${status}`,
      `a step was not recorded (HTTP ${status}). ${reason || "Check that DELX_URL is a delx server."}`,
    );
    return undefined;
  }

  #pause(): void {
    this.#pausedUntil = Date.now() + PAUSE_MS;
  }

  #warnOnce(cause: string, message: string): void {
    if (this.#warnedOf.has(cause)) return;
    this.#warnedOf.add(cause);
    // The errors of `fetch` can quote the key, and an address that holds a password.
    const withoutKey = this.#key ? message.replaceAll(this.#key, "[key]") : message;
    const line = withoutKey.replace(/\/\/\S+@/g, "//").replaceAll("\n", " ");
    console.warn(`delx: ${line}`);
  }
}

function parseReply(text: string): Reply {
  try {
    return (JSON.parse(text) as Reply | null) ?? {};
  } catch {
    return {};
  }
}

/** Replaces lone surrogates, which the server's JSON parser refuses. */
function wellFormed(_name: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}
