/** The most errors of one chain of causes that are described. */
const MAX_ERRORS = 8;

/** The members in which Node.js and HTTP clients keep an error's code. */
const CODE_MEMBERS = ["code", "status", "statusCode"] as const;

type ErrorLike = { message: string } & Partial<
  Record<"name" | "cause" | "errors" | (typeof CODE_MEMBERS)[number], unknown>
>;

/** Describes anything thrown, with its codes and a line for each cause. It never throws. */
export function describeError(thrown: unknown): string {
  const lines: string[] = [];
  try {
    // Iterating a set also visits what is added meanwhile, and a cycle adds nothing.
    const chain = new Set([thrown]);
    for (const error of chain) {
      if (lines.push(describeOne(error)) === MAX_ERRORS) break;
      for (const cause of causesOf(error)) chain.add(cause);
    }
  } catch {
    lines.push("Error: the thrown value could not be read");
  }
  return lines.join("\nCaused by: ");
}

function describeOne(error: unknown): string {
  if (typeof error === "string" && error) return error;
  if (!isErrorLike(error)) {
    return `Error: ${typeof error === "object" ? JSON.stringify(error) : String(error)}`;
  }
  const codes = CODE_MEMBERS.flatMap((member) => {
    const code = error[member];
    // The numeric code of a DOMException only repeats its name.
    const isCode = typeof code === "string" || (typeof code === "number" && !isDomException(error));
    return isCode && !error.message.includes(String(code)) ? [`${member} ${code}`] : [];
  });
  const text = error.message ? `${nameOf(error)}: ${error.message}` : nameOf(error);
  return codes.length > 0 ? `${text} (${codes.join(", ")})` : text;
}

/** Many subclasses of `Error` do not set `name`, and then the class says more. */
function nameOf(error: ErrorLike): string {
  if (typeof error.name === "string" && error.name !== "Error") return error.name;
  return (error instanceof Error && error.constructor.name) || "Error";
}

function causesOf(error: unknown): unknown[] {
  if (!isErrorLike(error)) return [];
  const aggregated: unknown[] = Array.isArray(error.errors) ? error.errors : [];
  return [error.cause, ...aggregated].filter((cause) => cause !== undefined && cause !== null);
}

/** Errors from another realm and those that crossed a wire are not instances of `Error`. */
function isErrorLike(value: unknown): value is ErrorLike {
  return (
    typeof value === "object" &&
    value !== null &&
    "message" in value &&
    typeof value.message === "string"
  );
}

function isDomException(error: unknown): boolean {
  return Object.prototype.toString.call(error) === "[object DOMException]";
}
