"""Load on a Delx server through wrk, and what the operating system says of its process."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

HERE = Path(__file__).parent
TUNING = HERE.parents[1] / "crates/planner/eval/tuning.jsonl"
INCIDENTS: list[str] = [json.loads(line)["summary"] for line in TUNING.read_text().splitlines()]
CONNECTIONS = 32
AGENTS = 1_000
# A hosted call has a fleet key, an idempotency key and MCP's latest revision. A plain one has none.
Kind = Literal["plain", "hosted", "a2a"]


@dataclass(frozen=True, order=True)
class Run:
    rate: float
    calls: int
    median_ms: float
    p99_ms: float

    def __str__(self) -> str:
        return f"{self.rate:7,.0f}/s  median {self.median_ms:.1f} ms  p99 {self.p99_ms:.1f} ms"


def run(
    url: str,
    seconds: int,
    connections: int = CONNECTIONS,
    agents: int = AGENTS,
    name: str = "bench",
    kind: Kind = "plain",
    key: str = "",
) -> Run:
    """Calls quick_operational_recovery at an endpoint. One failed call ends the benchmark."""
    with tempfile.NamedTemporaryFile("w") as incidents:
        incidents.writelines(json.dumps(text) + "\n" for text in INCIDENTS)
        incidents.flush()
        command = f"wrk --threads 1 --timeout 10 --connections {connections} --duration {seconds}"
        script = ["--script", str(HERE / "recovery.lua"), url]
        arguments = ["--", incidents.name, str(agents), f"{name}-", kind, *key.split()]
        output = subprocess.check_output(command.split() + script + arguments, text=True)
    calls, elapsed, median, p99, failed = map(float, output.splitlines()[-1].split())
    if failed or not calls:
        sys.exit(f"{failed:.0f} of {calls:.0f} calls failed")
    return Run(calls / elapsed, int(calls), median, p99)


@dataclass(frozen=True)
class Server:
    url: str
    pid: int
    folder: Path
    database: str
    start_ms: float

    @property
    def mcp(self) -> str:
        return f"{self.url}/v1/mcp/protocol"

    def megabytes(self, field: str) -> float:
        """VmRSS is its memory now, and VmHWM at its highest."""
        lines = Path(f"/proc/{self.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def stored_bytes(self) -> int:
        if self.database:
            return int(psql(self.database, "SELECT pg_database_size(current_database())"))
        return (self.folder / "delx.db").stat().st_size


def psql(url: str, statement: str) -> str:
    return subprocess.check_output(["psql", "-qAt", url, "--command", statement], text=True)


@contextmanager
def serve(binary: str, folder: Path, database: str, **more: str) -> Iterator[Server]:
    """A server on loopback: on the Postgres at `database`, or if that is empty, in `folder`."""
    settings = {"PORT": "0", "DELX_DATA_DIR": str(folder), "DATABASE_URL": database, **more}
    started = time.perf_counter()
    with subprocess.Popen([binary, "serve"], env=settings, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            url = process.stdout.readline().decode().split()[-1]
            yield Server(url, process.pid, folder, database, (time.perf_counter() - started) * 1000)
        finally:
            process.terminate()
