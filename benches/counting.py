"""Instructions a board on Arm, from qemu's log. Time under an emulator would mean nothing."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterable

from measure import ROOT, Skipped, table
from solving import boards

BOARDS = {"dice4": 200, "dice5": 80, "dice10": 8}
TARGET = ["--target", "aarch64-unknown-linux-gnu", "--config", ".ci/emulators.toml"]
# Each block is listed when it is first met, and named each time that it runs.
QEMU = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-d", "in_asm,exec,nochain"]


def built() -> str:
    command = ["cargo", "build", "--release", "--bench", "marked", "--message-format=json", *TARGET]
    messages = map(json.loads, subprocess.check_output(command, cwd=ROOT).splitlines())
    return str([each["executable"] for each in messages if each.get("executable")][-1])


def counted(log: Iterable[bytes]) -> dict[str, int]:
    lengths: dict[int, int] = {}
    counts: dict[str, int] = {}
    totals = set()
    block = kernel = None
    for line in log:
        if line.startswith(b"Trace"):
            if kernel is not None:
                counts[kernel] += lengths[int(line.split(b"/")[1], 16)]
        elif line.startswith(b"IN:"):
            block = None
        elif line.startswith(b"0x"):
            if block is None:
                block = int(line.split(b":")[0], 16)
                lengths[block] = 0
            lengths[block] += 1
        elif line.startswith(b"from "):
            kernel = line.split()[1].decode()
            counts[kernel] = 0
        elif line.startswith(b"until "):
            kernel = None
            totals.add(line)
    assert len(totals) == 1, f"totals differ: {totals}"
    return counts


def arm() -> None:
    if not shutil.which("qemu-aarch64") or not shutil.which("aarch64-linux-gnu-gcc"):
        raise Skipped("it needs the tools of `make test-arm`")
    program = built()

    def row(workload: str) -> list[object]:
        with tempfile.TemporaryFile("w+") as batch:
            print(*boards(workload)[: BOARDS[workload]], sep="\n", file=batch)
            batch.seek(0)
            with subprocess.Popen([*QEMU, program], stdin=batch, stderr=subprocess.PIPE) as qemu:
                counts = counted(qemu.stderr or [])
        neon, portable = (counts[name] // BOARDS[workload] for name in ["neon", "portable"])
        return [workload, f"{portable:,}", f"{neon:,}", f"{portable / neon:.2f}"]

    table(["Instructions a board", "portable", "neon", "Ratio"], map(row, BOARDS))
