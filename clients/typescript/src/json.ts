import { describeError } from "./errors.js";

export type Json = null | boolean | number | string | Json[] | { [name: string]: Json };

// Together these keep a step within the server's limits: 1 MiB, 32 levels and 10,000 values.
const MAX_CHARACTERS = 60_000;
const MAX_DEPTH = 24;
const MIN_CHARACTERS_PER_VALUE = 15;
const MAX_NAME_CHARACTERS = 200;

/** How many members are kept at each end of an array or object that is too large. */
const KEPT_AT_EACH_END = 20;

/** A member that would get fewer characters than this is not worth keeping apart. */
const MIN_SHARE = 100;

/**
 * Copies any value as JSON of a size that the server accepts. It never throws.
 *
 * A large value keeps its outer shape, by which the server knows an error that was returned.
 * Each cut leaves a digest of the whole, so that values that differ still differ.
 */
export function boundedJson(value: unknown): Json {
  return shrink(copy(() => value, []) ?? null, MAX_CHARACTERS);
}

/** Copies what `read` returns. Reading is deferred because a getter or a proxy may throw. */
function copy(read: () => unknown, ancestors: readonly object[]): Json | undefined {
  try {
    const value = read();
    switch (typeof value) {
      case "string":
      case "number":
      case "boolean":
        return value;
      case "bigint":
        return value.toString();
      case "object":
        return value === null ? null : copyObject(value, ancestors);
      default:
        return undefined;
    }
  } catch {
    return "[unreadable]";
  }
}

function copyObject(value: object, ancestors: readonly object[]): Json {
  if (ancestors.includes(value)) return "[circular]";
  if (ancestors.length === MAX_DEPTH) return JSON.stringify(value) ?? null;
  if (value instanceof Error) return describeError(value);
  if (ArrayBuffer.isView(value)) {
    const text = new TextDecoder("latin1").decode(value as Uint8Array);
    return `[${value.byteLength} bytes, digest ${digest(text)}]`;
  }

  const path = [...ancestors, value];
  const { toJSON } = value as { toJSON?: unknown };
  if (typeof toJSON === "function") return copy(() => toJSON.call(value), path) ?? null;
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    return Array.from<unknown, Json>(value, (item) => copy(() => item, path) ?? null);
  }
  return Object.fromEntries(
    Object.keys(value).flatMap((name) => {
      const member = copy(() => Reflect.get(value, name), path);
      return member === undefined ? [] : [[clip(name, MAX_NAME_CHARACTERS).toWellFormed(), member]];
    }),
  );
}

/** Cuts a value down to about `budget` characters, shared evenly between its members. */
function shrink(value: Json, budget: number): Json {
  if (typeof value === "string") return clip(value, budget);
  if (value === null || typeof value !== "object") return value;

  const text = JSON.stringify(value);
  if (text.length <= budget && countValues(value) * MIN_CHARACTERS_PER_VALUE <= budget)
    return value;

  const members = Object.entries(value);
  const surplus = members.length - 2 * KEPT_AT_EACH_END;
  if (surplus > 0) members.splice(KEPT_AT_EACH_END, surplus, ["...", cutMark(text)]);

  const names = members.reduce((total, [name]) => total + name.length, 0);
  const share = Math.floor((budget - names) / members.length);
  if (share < MIN_SHARE) return clip(text, budget);

  const shrunk = members.map(([name, member]) => [name, shrink(member, share)] as const);
  return Array.isArray(value) ? shrunk.map(([, member]) => member) : Object.fromEntries(shrunk);
}

function countValues(value: Json): number {
  if (value === null || typeof value !== "object") return 1;
  return Object.values(value).reduce<number>((total, member) => total + countValues(member), 1);
}

/** Keeps both ends of a long text: the cause of a failure can be at either. */
function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const mark = `\n${cutMark(text)}\n`;
  const half = Math.floor((limit - mark.length) / 2);
  return text.slice(0, half) + mark + text.slice(-half);
}

function cutMark(whole: string): string {
  return `[cut, digest ${digest(whole)}]`;
}

/** The 32-bit FNV-1a hash. It only has to tell values apart, and Web Crypto is asynchronous. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
