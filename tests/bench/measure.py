"""Runs a shell script on so many cores, and measures its wall time and peak memory."""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Measurement:
    seconds: float
    peak_kib: int


def usable_cores() -> list[int]:
    return sorted(os.sched_getaffinity(0))


def measure(script: str, text: bytes, cores: int, scratch: Path) -> Measurement:
    """Gives the script `text` as its input, and leaves what it prints in scratch/output."""
    (scratch / "script").write_text(script + "\n")
    (scratch / "input").write_bytes(text)
    allowed = ",".join(str(core) for core in usable_cores()[-cores:])
    # GNU time reports the memory, since a child of this process would start with Python's.
    timer = ["time", "-f", "%M", "-o", str(scratch / "memory")]
    command = ["taskset", "-c", allowed, *timer, "sh", str(scratch / "script")]
    with (scratch / "input").open("rb") as source, (scratch / "output").open("wb") as output:
        started = time.perf_counter()
        subprocess.run(command, stdin=source, stdout=output, check=False)
        seconds = time.perf_counter() - started
    return Measurement(seconds, int((scratch / "memory").read_text().split()[-1]))
