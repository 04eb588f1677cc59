"""Times commands side by side, once each has given the right answer."""

import os
import re
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Command:
    words: list[str]
    answer: str = ""  # a pattern that its output must hold
    statuses: tuple[int, ...] = (0,)
    reset: str = ""  # a shell command, run untimed before each run


@dataclass
class Measure:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.1f} ms, {self.megabytes:,.0f} MB"


def prepare(command: Command) -> None:
    if command.reset:
        subprocess.run(command.reset, shell=True, check=True)


def verified_memory(command: Command) -> float:
    prepare(command)
    done = subprocess.run(["/usr/bin/time", "-f", "\n%M", *command.words], stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if done.returncode not in command.statuses or not re.search(command.answer, done.stdout):
        sys.exit(f"wrong answer from {command.words[:6]}: wanted /{command.answer}/, got status {done.returncode} and"
                 f"\n{done.stdout[-1500:]}")
    return int(done.stdout.split()[-1]) / 1024


def wall_time(command: Command) -> float:
    prepare(command)
    # A pipe, because a tool may stop at its first match when it sees that its output goes nowhere.
    start = time.perf_counter()
    subprocess.run(command.words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def measure(folder: Path, commands: list[Command], budget: float = 2) -> list[Measure]:
    """Runs them in turn, at least three times each, until the budget in seconds is spent."""
    os.chdir(folder)
    memory = [verified_memory(command) for command in commands]
    rounds: list[list[float]] = []
    end = time.perf_counter() + budget
    while len(rounds) < 3 or time.perf_counter() < end:
        rounds.append([wall_time(command) for command in commands])
    return [Measure(statistics.median(times), peak) for times, peak in zip(zip(*rounds), memory)]
