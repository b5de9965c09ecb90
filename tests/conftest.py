import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def command():
    return ROOT / os.environ.get("OKSA_COMMAND", "build/oksa")


@pytest.fixture(scope="session")
def tiny():
    return ROOT / "tests/fixtures/tiny.conllu"


@pytest.fixture(scope="session")
def oksa(command):
    """Runs the command, checks its status, and returns its output, or its messages if it fails."""

    def run(*arguments, text="", status=0):
        done = subprocess.run([command, *arguments], input=text.encode(), capture_output=True, timeout=300)
        assert done.returncode == status, done.stderr.decode()
        return (done.stderr if status else done.stdout).decode()

    return run
