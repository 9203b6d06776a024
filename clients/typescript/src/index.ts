export { Delx } from "./delx.js";
export type { DelxOptions, Run, RunOptions, ToolCall } from "./delx.js";
