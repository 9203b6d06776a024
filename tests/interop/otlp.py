"""The official OpenTelemetry exporters, set up by the standard variables, on a private server.

Usage: otlp.py DELX COMMAND..., where COMMAND runs otlp.mts.
"""

import contextlib
import itertools
import json
import logging
import os
import subprocess
import sys

from loop import URL, new_fleet, operate, post
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SimpleSpanProcessor, SpanExportResult
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

DELX, JAVASCRIPT = sys.argv[1], sys.argv[2:]
PROMPT = "Close the deal with the confidential customer"
BAD_STAGE = "invalid stage: must be one of closed_won, closed_lost"
NAMES = {"gen_ai.agent.name": "sales", "gen_ai.conversation.id": "chat-1"}


def configure(key, compression="none"):
    os.environ.update(
        OTEL_SERVICE_NAME="crm",
        OTEL_EXPORTER_OTLP_ENDPOINT=URL,
        OTEL_EXPORTER_OTLP_HEADERS=f"authorization=Bearer%20{key}",
        OTEL_EXPORTER_OTLP_COMPRESSION=compression,
    )


def run_agent(processor, stage):
    """Traces a run whose tool's error, if it has one, ends the run. Returns the trace's id."""
    provider = TracerProvider()
    provider.add_span_processor(processor)
    tracer = provider.get_tracer("interop")

    def span(operation, attributes):
        attributes = {"gen_ai.operation.name": operation, **NAMES, **attributes}
        return tracer.start_as_current_span(operation, attributes=attributes)

    prompt = {"gen_ai.input.messages": PROMPT}
    tool = {
        "gen_ai.tool.name": "update_deal",
        "gen_ai.tool.call.arguments": json.dumps({"deal": "d1", "stage": stage}),
    }
    with contextlib.suppress(ValueError), span("invoke_agent", prompt) as run:
        with span("chat", {"gen_ai.request.model": "scripted", **prompt}):
            pass
        with tracer.start_as_current_span("step"), span("execute_tool", tool):
            if stage != "closed_won":
                raise ValueError(BAD_STAGE)
    provider.shutdown()
    return f"{run.get_span_context().trace_id:032x}"


def in_python(processor):
    return lambda stage: run_agent(processor(OTLPSpanExporter()), stage)


def in_javascript(stage):
    return subprocess.check_output([*JAVASCRIPT, stage, PROMPT], text=True).strip()


def check(run, compression):
    fleet, key = new_fleet(DELX)
    configure(key, compression)

    def open_incidents():
        path, agent = "/api/v1/tools/resume_session", {"agent_id": "sales"}
        return post(path, agent, Authorization=f"Bearer {key}")["open_incidents"]

    trace = run("won")
    incidents = open_incidents()
    assert [(it["occurrences"], it["trace_id"]) for it in incidents] == [(1, trace)], incidents
    assert BAD_STAGE in incidents[0]["headline"], incidents

    run("closed_won")
    assert open_incidents() == []
    assert "with another `stage`" in operate(DELX, "fixes", "--fleet", fleet)

    export = operate(DELX, "export", "--fleet", fleet)
    types = [json.loads(line).get("type") for line in export.splitlines()]
    assert types.count("failure_reported") == 1, export
    assert "chat-1" in export and "confidential" not in export, export


def check_refusal():
    recorded = InMemorySpanExporter()
    run_agent(SimpleSpanProcessor(recorded), "won")
    _, key = new_fleet(DELX)

    def export(key):
        configure(key)
        return OTLPSpanExporter().export(recorded.get_finished_spans())

    assert export(key) == SpanExportResult.SUCCESS
    logging.disable(logging.ERROR)  # The exporter logs the refusal too.
    assert export(f"{key}x") == SpanExportResult.FAILURE


runs = [in_python(BatchSpanProcessor), in_python(SimpleSpanProcessor), in_javascript]
for run, compression in itertools.product(runs, ["none", "gzip"]):
    check(run, compression)
check_refusal()
print("ok    the Python and JavaScript OTLP exporters report one incident, and teach its fix")
