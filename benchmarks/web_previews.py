"""Times the web app's previews on loopback, and weighs the server with its workers."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from urllib.request import ProxyHandler, build_opener

PAGES = {"A map sheet": "cartographers/sheet", "An Adamastor setup": "adamastor/setup"}
_seeds = count()
_direct = build_opener(ProxyHandler({}))


def previews(address: str, number: int, clients: int) -> list[float]:
    """The milliseconds that each took. Every one has a new seed."""

    def one(seed: int) -> float:
        start = time.perf_counter()
        with _direct.open(f"{address}/preview?seed=bench-{seed}", timeout=60) as reply:
            if b"<svg" not in reply.read():
                raise RuntimeError("the preview has no page")
        return (time.perf_counter() - start) * 1000

    with ThreadPoolExecutor(clients) as pool:
        return list(pool.map(one, [next(_seeds) for _ in range(number)]))


def megabytes(server: int) -> float:
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [[int(word) for word in line.split()] for line in listing.splitlines()]
    return sum(size for pid, parent, size in rows if server in (pid, parent)) * 1024 / 1e6


def web_previews(program: Path, folder: Path) -> None:
    command = [program, "web", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            home = server.stdout.readline().strip().rstrip("/")
            print("| Preview | Clients | Median | 95th percentile |\n" + "| --- " * 4 + "|")
            for name, page in PAGES.items():
                previews(f"{home}/{page}", 16, 8)
                for clients in (1, 8):
                    times = previews(f"{home}/{page}", 100, clients)
                    slow = quantiles(times, n=20)[-1]
                    print(f"| {name} | {clients} | {median(times):.0f} ms | {slow:.0f} ms |")
            before = megabytes(server.pid)
            for page in PAGES.values():
                previews(f"{home}/{page}", 1000 // len(PAGES), 8)
            after = megabytes(server.pid)
            print(f"\nWith its workers: {before:.0f} MB, then {after:.0f} MB after 1,000 more.\n")
        finally:
            server.terminate()
