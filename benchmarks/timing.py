"""Times whole processes."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Job(NamedTuple):
    command: Sequence[str | Path]
    settings: Mapping[str, str] = {}


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process; NaN where the system does not say."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def time_once(job: Job, folder: Path) -> Timing:
    start = time.perf_counter()
    process = subprocess.Popen(
        job.command, cwd=folder, env={**os.environ, **job.settings}, stdout=subprocess.DEVNULL
    )
    if sys.platform == "win32":
        megabytes = float("nan")
        process.wait()
    else:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, job.command)
    return Timing(time.perf_counter() - start, megabytes)


def alternate(first: Job, second: Job, folder: Path, rounds: int) -> tuple[Timing, Timing, float]:
    """Each job's median time and peak memory, and the median of second ÷ first, round by round."""
    pairs = [(time_once(first, folder), time_once(second, folder)) for _ in range(rounds + 1)][1:]
    one, other = (
        Timing(median(run.seconds for run in runs), max(run.megabytes for run in runs))
        for runs in zip(*pairs, strict=True)
    )
    return one, other, median(b.seconds / a.seconds for a, b in pairs)
