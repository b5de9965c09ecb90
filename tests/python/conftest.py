import random
import subprocess
from pathlib import Path

import pytest

import oksa

ROOT = Path(__file__).parents[2]
PIECES = [
    "Kissa",
    "talossani",
    "ettei",
    "im",
    "zum",
    "Haus",
    "evdeydim",
    "🐈",
    "é",
    "esim.",
    "<b>",
    "|",
    "\0",
    "\u200b",
]
GAPS = [" "] * 8 + ["", ". ", ", ", "  ", "\n", "\r\n", "\n\n", "\t", "\xa0", " \n", "\n\u200b\n"]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def nlp():
    return oksa.load("fi")


@pytest.fixture(scope="session")
def texts():
    """Awkward texts, of which the last is one long sentence."""
    choose = random.Random(1).choice
    made = ["".join(choose(GAPS) + choose(PIECES) for _ in range(size % 40)) + choose(GAPS) for size in range(300)]
    return ["", "Kissa istuu talossani.", "Er geht zum Haus im Wald.", *made, "sana ja im Haus, " * 200]


@pytest.fixture(scope="session")
def command():
    """The native command, which the package is compared with."""

    def run(*arguments, text=""):
        call = [ROOT / "build/oksa", *map(str, arguments)]
        return subprocess.run(call, input=text.encode(), stdout=subprocess.PIPE, check=True).stdout.decode()

    return run
