"""Runs programs, times them in interleaved rounds, and summarises the samples."""

import os
import resource
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "oksa"

type Argument = str | Path
type Timer = Callable[[], float]  # Does a job once, and returns its seconds.


class BenchError(Exception):
    """A fault that the user can put right."""


def run(*command: Argument, keep_output: bool = True, variables: Mapping[str, str] | None = None) -> str:
    """Returns a program's output. A failure raises CalledProcessError, with its messages."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE if keep_output else subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env={**os.environ, **variables} if variables else None,
        check=True,
    )
    return done.stdout.decode() if keep_output else ""


def time_process(*command: Argument, variables: Mapping[str, str] | None = None) -> float:
    """The wall-clock seconds of a whole process, whose output is dropped."""
    start = time.perf_counter()
    run(*command, keep_output=False, variables=variables)
    return time.perf_counter() - start


def cpu_seconds(job: Callable[[], object]) -> float:
    """The user and system time of the processes that a job runs."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    job()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def median_of(count: int, timer: Timer) -> Timer:
    """For jobs so short that one run is mostly noise."""
    return lambda: median(timer() for _ in range(count))


def significant(value: float) -> str:
    """Three significant digits."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if abs(rounded) >= 100 else f"{rounded:#.3g}"


@dataclass(frozen=True)
class Samples:
    """One value from each round."""

    values: Sequence[float]

    @property
    def median(self) -> float:
        return median(self.values)

    def __truediv__(self, other: Samples) -> Samples:
        return Samples([mine / theirs for mine, theirs in zip(self.values, other.values, strict=True)])

    def __sub__(self, other: Samples) -> Samples:
        return Samples([mine - theirs for mine, theirs in zip(self.values, other.values, strict=True)])

    def __rtruediv__(self, amount: float) -> Samples:
        return Samples([amount / value for value in self.values])

    def __mul__(self, factor: float) -> Samples:
        return Samples([value * factor for value in self.values])

    def show(self, unit: str = "") -> str:
        return significant(self.median) + unit

    def with_spread(self, unit: str = "") -> str:
        return f"{self.show(unit)} ({significant(min(self.values))} to {significant(max(self.values))})"


def interleave(rounds: int, timers: Mapping[str, Timer]) -> dict[str, Samples]:
    """Runs every timer once a round, so that a change in the machine's speed touches all of them alike."""
    results = [{name: timer() for name, timer in timers.items()} for _ in range(rounds)]
    return {name: Samples([result[name] for result in results]) for name in timers}
