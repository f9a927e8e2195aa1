import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import boggle

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and the processes that we interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _built_in_dictionary(monkeypatch):
    monkeypatch.setattr(boggle, "dict_file_name", None)


@pytest.fixture(scope="session")
def reference_data():
    folder = os.environ.get("BOGGLE_REFERENCE_DATA")
    if not folder:
        pytest.skip("BOGGLE_REFERENCE_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def require():
    """Skips a test whose tool is missing, except in CI, which must run them all."""

    def require(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
        return found

    return require


@pytest.fixture
def run_python(tmp_path):
    """Runs a script in a new interpreter, outside the checkout."""

    def run(script, *, status=0, stderr=""):
        source = "import os, sys, threading, time\nfrom boggle import *\n" + textwrap.dedent(script)
        done = subprocess.run(
            [sys.executable, "-W", "ignore::DeprecationWarning", "-c", source],
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            timeout=120,
        )
        assert done.returncode == status, done.stderr
        assert stderr in done.stderr if stderr else done.stderr == ""
        return done.stdout

    return run
