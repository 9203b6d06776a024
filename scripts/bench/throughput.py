"""The measurements of quick_operational_recovery under load. scripts/bench.sh describes them."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from ipaddress import ip_address
from pathlib import Path
from socket import gethostbyname
from urllib.parse import urlsplit

from load import CONNECTIONS, HERE, Kind, Run, Server, psql, run, serve
from spans import span_rate

BINARY = os.environ.get("BINARY", "target/production/delx")
POSTGRES = os.environ.get("DELX_TEST_POSTGRES_URL", "")
STORES = ("Postgres", "SQLite")


@contextmanager
def fresh(store: str, name: str = "bench", **settings: str) -> Iterator[Server]:
    database = ""
    if store == "Postgres":
        psql(POSTGRES, f"CREATE DATABASE {name}")
        database = POSTGRES.rsplit("/", 1)[0] + f"/{name}"
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(BINARY, Path(folder), database, **settings) as server,
    ):
        yield server
    if database:
        psql(POSTGRES, f"DROP DATABASE {name} WITH (FORCE)")


def prepare_log() -> None:
    """A new Postgres makes each 16 MB file of its log inside some commit, which then stalls for
    about 50 ms. One that has run for a while reuses its files, so they are made beforehand."""
    psql(POSTGRES, "ALTER SYSTEM SET min_wal_size = '1GB'")
    psql(POSTGRES, "SELECT pg_reload_conf()")
    for _ in range(32):
        psql(POSTGRES, "SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()")
    psql(POSTGRES, "CHECKPOINT")


def three_runs(url: str, seconds: int) -> list[Run]:
    return sorted(run(url, seconds) for _ in range(3))


def insert_rate(seconds: int) -> float:
    psql(POSTGRES, "CREATE TABLE plain (payload text)")
    command = f"pgbench -n --protocol prepared --client {CONNECTIONS} --jobs 2 --time {seconds}"
    rates = []
    for _ in range(3):
        script = ["--file", str(HERE / "insert.sql"), POSTGRES]
        output = subprocess.check_output(command.split() + script, text=True)
        rates.append(float(output.split("tps = ")[1].split()[0]))
    psql(POSTGRES, "DROP TABLE plain")
    psql(POSTGRES, "CHECKPOINT")
    print(f"pgbench, plain INSERT  {statistics.median(rates):7,.0f}/s", end="  ")
    print(f"(from {min(rates):,.0f} to {max(rates):,.0f})")
    return statistics.median(rates)


def others_p99(server: Server, seconds: int, busy_agents: int) -> float:
    """The p99 on half of the connections, while the other half call for `busy_agents` agents.
    The median of three runs, each with new agents, so that their histories are alike."""
    half = CONNECTIONS // 2

    def once(name: str) -> float:
        with ThreadPoolExecutor() as pool:
            busy = pool.submit(run, server.mcp, seconds, half, busy_agents, f"busy-{name}")
            others = run(server.mcp, seconds, half, name=f"other-{name}")
        busy.result()
        return others.p99_ms

    return statistics.median(once(f"{busy_agents}-{nth}") for nth in range(3))


def compare(seconds: int) -> None:
    baseline = insert_rate(seconds)
    for store in STORES:
        with fresh(store) as server:
            empty, runs = server.stored_bytes(), three_runs(server.mcp, seconds)
            calls = sum(each.calls for each in runs)
            print(f"delx on {store:14} {runs[1]}  ratio {runs[1].rate / baseline:.2f}")
            print(f"    ready in {server.start_ms:.0f} ms", end="; ")
            print(f"peak memory {server.megabytes('VmHWM'):.0f} MB", end="; ")
            print(f"{server.cpu_seconds() / calls * 1e6:.0f} µs of its CPU", end=" and ")
            print(f"{(server.stored_bytes() - empty) / calls:,.0f} bytes stored for each call")
            even, skewed = others_p99(server, seconds, 500), others_p99(server, seconds, 1)
            print(f"    the others' p99: {even:.1f} ms, and {skewed:.1f} ms beside one busy agent")


def hosted(seconds: int) -> None:
    """What a private server gets. Its rate limit is counted, and too high to be reached."""
    baseline = insert_rate(seconds)
    kinds: list[tuple[Kind, str]] = [("hosted", "/v1/mcp/protocol"), ("a2a", "/v1/a2a")]
    for store in STORES:
        for kind, path in kinds:
            with private(store) as (server, key):
                runs = sorted(run(server.url + path, seconds, kind=kind, key=key) for _ in range(3))
                print(
                    f"{kind:7}on {store:12} {runs[1]}  ratio {runs[1].rate / baseline:.2f}", end=""
                )
                print(f"  {server.megabytes('VmHWM'):.0f} MB")
        with private(store) as (server, key):
            rate = span_rate(server.url, key, seconds)
            print(f"spans  on {store:12} {rate:7,.0f}/s  ratio {rate / baseline:.2f}", end="")
            print(f"  {server.megabytes('VmHWM'):.0f} MB")


@contextmanager
def private(store: str) -> Iterator[tuple[Server, str]]:
    with fresh(store, DELX_ACCESS="private", DELX_RATE_LIMIT="1000000") as server:
        settings = {"DELX_DATA_DIR": str(server.folder), "DATABASE_URL": server.database}
        command = [BINARY, "key", "create", "--fleet", "bench"]
        yield (
            server,
            subprocess.check_output(
                command, env=settings, text=True, stderr=subprocess.DEVNULL
            ).strip(),
        )


def overview_ms(server: Server) -> float:
    started = time.perf_counter()
    with urllib.request.urlopen(f"{server.url}/console") as page:
        page.read()
    return (time.perf_counter() - started) * 1000


def beside_a_small_store(store: str, large: Server) -> int:
    """Loads `large` and a store of about 100,000 events in turns, since a machine's speed drifts.
    Returns how many calls `large` took."""
    with fresh(store, "small") as small:
        filled = 0
        while filled < 70_000:
            filled += run(small.mcp, 2).calls
        turns = [(run(small.mcp, 4), run(large.mcp, 4)) for _ in range(5)]
    before, after = sorted(turns, key=lambda turn: turn[1].rate / turn[0].rate)[2]
    print(f"    at 100,000 events {before}")
    print(f"    at a million      {after}  ratio {after.rate / before.rate:.2f}")
    return sum(each.calls for _, each in turns)


def soak(store: str, server: Server, minutes: int) -> None:
    """At least `minutes` of load, and on to a million calls. Each call stores one event."""
    seconds, calls = 0, 0
    memory: list[float] = []
    while calls < 1_000_000 or seconds < minutes * 60:
        step = run(server.mcp, 10)
        seconds, calls = seconds + 10, calls + step.calls
        print(f"{calls:12,} {step}  {server.megabytes('VmRSS'):.1f} MB", file=sys.stderr)
        if seconds >= 120:
            memory.append(server.megabytes("VmRSS"))
        if calls - step.calls < 1_000_000 <= calls:
            calls += beside_a_small_store(store, server)

    if memory:
        print(
            f"    memory {memory[0]:.1f} MB after two minutes, at most {max(memory):.1f} MB later"
        )
    print(f"    peak memory {server.megabytes('VmHWM'):.0f} MB")

    # So many calls leave hardly one of 10,000 agents unheard.
    more = 0
    while more < 100_000:
        more += run(server.mcp, 5, agents=10_000).calls
    first, *rest = [overview_ms(server) for _ in range(21)]
    print(f"    the console's overview, with 10,000 agents and {calls + more:,} events:", end=" ")
    print(f"{first:.0f} ms at first, then a median of {statistics.median(rest):.0f} ms")


prepare_log()
match sys.argv[1:]:
    case ["compare", seconds]:
        compare(int(seconds))
    case ["hosted", seconds]:
        hosted(int(seconds))
    case ["soak", minutes, *chosen]:
        for store in chosen or STORES:
            print(f"delx on {store}")
            with fresh(store) as server:
                soak(store, server, int(minutes))
    case ["load", url, seconds]:
        if not ip_address(gethostbyname(urlsplit(url).hostname or "")).is_loopback:
            sys.exit("the benchmark loads only a server on loopback")
        baseline, middle = insert_rate(int(seconds)), three_runs(url, int(seconds))[1]
        print(f"{'that server':22} {middle}  ratio {middle.rate / baseline:.3f}")
