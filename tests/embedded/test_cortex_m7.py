"""The bare-metal example under QEMU: its output and its budgets."""

import random
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIRMWARE = ROOT / "build-cortex-m7/firmware.elf"
MODEL = ROOT / "models/fi-nano.oksa"
QEMU = ["qemu-system-arm", "-M", "mps2-an500", "-nodefaults", "-display", "none", "-semihosting", "-kernel", FIRMWARE]


def on_board(text):
    return subprocess.run(QEMU, input=text, capture_output=True, timeout=120)


def inspect(tool, *options):
    output = subprocess.run([f"arm-none-eabi-{tool}", *options, FIRMWARE], capture_output=True, text=True, check=True)
    return [line.split() for line in output.stdout.splitlines()]


@pytest.fixture(scope="module")
def text():
    """Several buffers' worth, with sentences and tokens past the model's limits."""
    lines = (ROOT / "tests/fixtures/tiny.conllu").read_text().splitlines()
    sentences = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    prose = " ".join(random.Random(1).choices(sentences, k=400))
    awkward = (ROOT / "tests/fixtures/awkward.txt").read_bytes()
    return f"{prose} {'talossanikin ja ' * 150}{'ä' * 700} ".encode() + awkward


@pytest.fixture(scope="module")
def parsed(text):
    return on_board(text)


def test_gives_the_desktops_bytes(text, parsed):
    desktop = subprocess.run([ROOT / "build/oksa", "parse", "-m", MODEL, "--morphs"], input=text, capture_output=True)
    assert (parsed.returncode, desktop.returncode) == (0, 0), parsed.stderr
    assert parsed.stdout == desktop.stdout


def test_stays_within_its_budgets(parsed):
    stack = int(parsed.stderr.splitlines()[-1].split()[0])
    (arena,) = (int(row[1], 16) for row in inspect("nm", "--print-size") if row[-1] == "arena")
    sections = {row[0]: int(row[1]) for row in inspect("size", "-A") if row and row[0].startswith(".")}
    print(f"model {sections['.model']}, code {sections['.text']}, arena {arena}, stack {stack}")
    assert sections[".model"] <= 450_000
    assert sections[".text"] <= 64_000
    assert arena + stack <= 128_000


def test_links_no_heap():
    symbols = {row[-1] for row in inspect("nm")}
    assert "oksa_next" in symbols
    assert not [name for name in symbols if "malloc" in name or "sbrk" in name or name.startswith("_Znw")]


@pytest.mark.parametrize(("text", "message"), [(b"Kissa \xff.", b"UTF-8"), (b"a" + b" " * 9000 + b"b", b"buffer")])
def test_bad_text_is_reported(text, message):
    done = on_board(text)
    assert (done.returncode, message in done.stderr) == (1, True)
