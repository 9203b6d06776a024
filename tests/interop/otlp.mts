// Sends one run of an agent as OTLP's JSON, and prints the trace's id. otlp.py checks the record.
//
// Usage: node otlp.mts STAGE PROMPT

import { ROOT_CONTEXT, SpanStatusCode, trace } from "@opentelemetry/api";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { BatchSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";

const [stage, prompt] = process.argv.slice(2);
const processor = new BatchSpanProcessor({ exporter: new OTLPTraceExporter() });
const provider = new TracerProvider({ spanProcessors: [processor] });
const tracer = provider.getTracer("interop");

const run = tracer.startSpan("invoke_agent sales").setAttributes({
  "gen_ai.operation.name": "invoke_agent",
  "gen_ai.agent.name": "sales",
  "gen_ai.conversation.id": "chat-1",
  "gen_ai.input.messages": prompt,
});
const tool = tracer.startSpan("execute_tool update_deal", {}, trace.setSpan(ROOT_CONTEXT, run));
tool.setAttributes({
  "gen_ai.operation.name": "execute_tool",
  "gen_ai.tool.name": "update_deal",
  "gen_ai.tool.call.arguments": JSON.stringify({ deal: "d1", stage }),
});

for (const span of [tool, run]) {
  if (stage !== "closed_won") {
    const error = new RangeError("invalid stage: must be one of closed_won, closed_lost");
    span.recordException(error);
    span.setStatus({ code: SpanStatusCode.ERROR, message: error.message });
  }
  span.end();
}
await provider.shutdown();
console.log(run.spanContext().traceId);
