"""`cmake --install`, moved to another folder, and used as docs/c.md says."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TEXT = "Kissa istuu talossani."


def run(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


def columns(*indices):
    rows = [line.split("\t") for line in run(ROOT / "build/oksa", "parse", input=TEXT).splitlines() if "\t" in line]
    return "".join(" ".join(row[index] for index in indices) + "\n" for row in rows)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", ROOT / "build", "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="module")
def examples(prefix, tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    run("cmake", "-S", ROOT / "examples/c", "-B", folder, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", folder, "--parallel", "2")
    return folder


def test_find_package_gives_both_libraries(prefix, examples):
    model = prefix / "share/oksa/models/fi.oksa"
    assert run(examples / "words", model, TEXT) == columns(1, 6, 7)
    assert run(examples / "lemmas", model, TEXT) == columns(2)


def test_the_header_looks_a_word_up_as_the_command_does(examples, oksa):
    model, word = ROOT / "tests/fixtures/version-1.oksa", "pääkaupunki"
    assert run(examples / "lookup", model, word).splitlines() == [
        *(f"morph {morph}" for morph in oksa("segment", "-m", model, text=word).split()),
        *(f"lemma {lemma}" for lemma in oksa("lemmas", "-m", model, text=word).split()[1:]),
        f"part {word} {oksa('lemmas', '--parts', '-m', model, text=word).split()[2]} 0 13",
    ]


@pytest.mark.parametrize(
    ("model", "word", "message"),
    [("absent.oksa", b"a", b"absent.oksa"), ("LICENSE", b"a", b"not an Oksa"), ("models/fi.oksa", b"\xff", b"UTF-8")],
)
@pytest.mark.parametrize("program", ["lemmas", "lookup"])
def test_the_header_throws_on_bad_input(examples, program, model, word, message):
    done = subprocess.run([examples / program, ROOT / model, word], capture_output=True)
    assert (done.returncode, message in done.stderr) == (1, True)


@pytest.mark.parametrize("linking", [[], ["-static"]])
def test_pkg_config_serves_a_c99_program(prefix, tmp_path, linking):
    (package,) = prefix.rglob("oksa.pc")
    flags = run("pkg-config", "--cflags", "--libs", package).split()
    run("cc", "-std=c99", "-pedantic-errors", ROOT / "examples/c/words.c", *flags, *linking, "-o", tmp_path / "words")
    model = Path(run("pkg-config", "--variable=modelsdir", package).strip()) / "fi.oksa"
    variables = os.environ | {"LD_LIBRARY_PATH": str(package.parents[1])}
    assert run(tmp_path / "words", model, TEXT, env=variables) == columns(1, 6, 7)


@pytest.mark.parametrize(("name", "table"), [("liboksa.a", "--extern-only"), ("liboksa.so", "--dynamic")])
def test_libraries_export_exactly_the_header(prefix, name, table):
    (library,) = prefix.rglob(name)
    declared = re.findall(r"^OKSA_API [^(]*\b(oksa_\w+)\(", (prefix / "include/oksa.h").read_text(), re.MULTILINE)
    assert sorted(run("nm", table, "--defined-only", "--format=just-symbols", library).split()) == sorted(declared)


def test_the_shared_library_needs_only_the_c_library(prefix):
    (library,) = prefix.rglob("liboksa.so")
    assert re.findall(r"\((?:NEEDED|R\w*PATH)\).*\[(.*)\]", run("readelf", "--dynamic", library)) == ["libc.so.6"]


def test_the_command_finds_its_models_and_its_library(prefix, tmp_path):
    expected = run(ROOT / "build/oksa", "parse", "-m", "tr", input="Evdeydim.")
    assert run(prefix / "bin/oksa", "parse", "-m", "tr", input="Evdeydim.", cwd=tmp_path) == expected
    assert all(str(prefix) in line for line in run("ldd", prefix / "bin/oksa").splitlines() if "utf8proc" in line)


@pytest.mark.parametrize("page", ["c.md", "java.md", "microcontroller.md"])
def test_a_pages_code_is_from_the_examples(page):
    def squeezed(code):
        return "".join(code.split())

    examples = [squeezed(path.read_text()) for path in ROOT.glob("examples/*/*") if path.is_file()]
    blocks = re.findall(r"```(?:c|cpp|cmake|java)\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    assert blocks
    for block in blocks:
        assert any(squeezed(block) in example for example in examples), block
