"""A real pseudo-terminal, and an emulator that says what a person would see on it."""

import contextlib
import os
import sys
import time

import pexpect
import pyte
import pytest


class Terminal:
    def __init__(self, *arguments, **environment):
        if os.name != "posix":
            pytest.skip("needs a pseudo-terminal")
        self.screen = pyte.Screen(80, 24)
        self.screen.write_process_input = lambda reply: self.child.send(reply)
        self.stream = pyte.Stream(self.screen)
        self.output = ""
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.child = pexpect.spawn(
            sys.executable,
            list(arguments),
            env=inherited | {"TERM": "xterm-256color"} | environment,
            dimensions=(24, 80),
            encoding="utf-8",
        )
        self.type = self.child.send

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    @property
    def text(self):
        return "\n".join(self.lines)

    def _read(self):
        with contextlib.suppress(pexpect.TIMEOUT):
            chunk = self.child.read_nonblocking(65536, timeout=0.05)
            self.output += chunk
            self.stream.feed(chunk)

    def until(self, condition):
        give_up = time.monotonic() + 60
        while not (condition in self.text if isinstance(condition, str) else condition()):
            assert time.monotonic() < give_up, f"never saw {condition!r} in:\n{self.text}"
            self._read()

    def settle(self):
        """Reads until the program has nothing more to draw."""
        length = -1
        while length != len(self.output):
            length = len(self.output)
            for _ in range(4):
                self._read()

    def exit_status(self):
        with contextlib.suppress(pexpect.EOF):
            self.until(lambda: False)
        self.child.close()
        return self.child.exitstatus

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.child.close(force=True)
