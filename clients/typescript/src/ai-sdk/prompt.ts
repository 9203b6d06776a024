import type { LanguageModelMiddleware } from "ai";

// The SDK exports the provider's types only through those of its middleware.
type ModelCall = Parameters<NonNullable<LanguageModelMiddleware["transformParams"]>>[0]["params"];
type Prompt = ModelCall["prompt"];
type ToolPart = Extract<Prompt[number], { role: "tool" }>["content"][number];
type ToolOutput = Extract<ToolPart, { type: "tool-result" }>["output"];

/** Returns a copy of a model call's prompt with the brief and the notices in it. */
export function annotatePrompt(
  call: ModelCall,
  brief: string | undefined,
  notices: ReadonlyMap<string, string>,
): Prompt {
  const prompt = withNotices(call, notices);
  return brief === undefined ? prompt : withBrief(prompt, brief);
}

/** Puts the brief after the opening instructions, the one place that all providers allow. */
function withBrief(prompt: Prompt, brief: string): Prompt {
  let opening = 0;
  while (prompt[opening]?.role === "system") opening++;

  // Some models take only one system message, so the brief joins the last. A message with
  // provider options is left as it is, since it may mark the end of a cached prefix.
  const last = prompt[opening - 1];
  return last?.role === "system" && !last.providerOptions
    ? prompt.with(opening - 1, { ...last, content: `${last.content}\n\n${brief}` })
    : prompt.toSpliced(opening, 0, { role: "system", content: brief });
}

/** Adds each notice to the latest result that has its call's id. */
function withNotices(
  { prompt, tools = [] }: ModelCall,
  notices: ReadonlyMap<string, string>,
): Prompt {
  const latest = new Map<string, ToolPart>();
  for (const part of prompt.flatMap((message) =>
    message.role === "tool" ? message.content : [],
  )) {
    if (part.type === "tool-result") latest.set(part.toolCallId, part);
  }

  return prompt.flatMap((message): Prompt => {
    if (message.role !== "tool") return [message];
    const following: string[] = [];
    const content = message.content.map((part) => {
      if (part.type !== "tool-result" || latest.get(part.toolCallId) !== part) return part;
      const notice = notices.get(part.toolCallId);
      if (notice === undefined) return part;

      // A provider parses the results of tools that it defines, so those keep their shape.
      if (tools.some((tool) => tool.type === "provider" && tool.name === part.toolName)) {
        following.push(notice);
        return part;
      }
      return { ...part, output: withNotice(part.output, notice) };
    });
    if (following.length === 0) return [{ ...message, content }];
    return [
      { ...message, content },
      { role: "user", content: following.map((text) => ({ type: "text", text })) },
    ];
  });
}

function withNotice(output: ToolOutput, notice: string): ToolOutput {
  switch (output.type) {
    case "text":
    case "error-text":
      return { ...output, value: `${output.value}\n\n${notice}` };
    case "json":
      return { ...output, type: "text", value: `${JSON.stringify(output.value)}\n\n${notice}` };
    case "error-json":
      return {
        ...output,
        type: "error-text",
        value: `${JSON.stringify(output.value)}\n\n${notice}`,
      };
    case "content":
      return { ...output, value: [...output.value, { type: "text", text: notice }] };
    default:
      return output;
  }
}
