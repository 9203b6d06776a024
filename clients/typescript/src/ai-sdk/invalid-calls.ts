import { InvalidToolInputError, JSONParseError, TypeValidationError } from "ai";

/** A complaint of a validator, as Standard Schema defines it. */
interface Issue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[];
}

/**
 * Returns the error to report for a call that the SDK refused.
 *
 * The SDK's message for bad input quotes all the arguments. Delx would store them, and would see
 * a new failure in each call, so only the validator's complaint is kept.
 */
export function invalidCallError(error: unknown): unknown {
  if (!InvalidToolInputError.isInstance(error)) return error;
  return `InvalidToolInputError: Invalid input for tool ${error.toolName}: ${complaint(error.cause)}`;
}

function complaint(cause: unknown): string {
  if (JSONParseError.isInstance(cause)) return "the arguments are not valid JSON";
  if (TypeValidationError.isInstance(cause)) return complaint(cause.cause);

  // Zod keeps its issues in an error. Other validators give the list itself.
  const issues = typeof cause === "object" && cause && "issues" in cause ? cause.issues : cause;
  if (Array.isArray(issues) && issues.every(isIssue)) return issues.map(describeIssue).join("; ");
  return cause instanceof Error ? cause.message : "the arguments do not match the schema";
}

function isIssue(value: unknown): value is Issue {
  return typeof value === "object" && value !== null && "message" in value;
}

function describeIssue({ path = [], message }: Issue): string {
  const names = Array.from(path, (part) => String(typeof part === "object" ? part.key : part));
  return names.length > 0 ? `${names.join(".")}: ${message}` : message;
}
