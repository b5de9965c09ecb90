"""`oksa parse` against the official validator and scorer, with a model trained on the tiny treebank."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from udtools import udeval

ESCAPES = {"s": " ", "t": "\t", "r": "\r", "n": "\n", "p": "|", "\\": "\\"}
DETAILS = ["--ranges", "--morphs", "--confidence"]


@pytest.fixture(scope="session")
def model(oksa, tiny, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "tiny.oksa"
    oksa("train", tiny, "-o", path)
    return path


@pytest.fixture(scope="session")
def sentences(tiny):
    return re.findall(r"^# text = (.*)$", tiny.read_text(), re.MULTILINE)


@pytest.fixture(scope="session")
def text(tiny, sentences):
    """Plain and awkward text, and a line that is longer than a parser's window."""
    awkward = tiny.with_name("awkward.txt").read_text()
    return awkward + "\r\n".join(sentences) + "\x01\n\n" + " \t".join(sentences * 2) + "\n\nLoppu"


def assert_valid(conllu, tmp_path):
    path = tmp_path / "output.conllu"
    path.write_bytes(conllu.encode())
    validator = [Path(sys.executable).with_name("udvalidate"), "--lang", "ud", "--level", "2", path]
    done = subprocess.run(validator, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def unescape(spaces):
    return re.sub(r"\\(u....|.)", lambda match: ESCAPES.get(match[1]) or chr(int(match[1][1:], 16)), spaces)


def rebuild(conllu):
    text = ""
    for row in (line.split("\t") for line in conllu.split("\n") if "\t" in line and "TokenRange=" in line):
        misc = dict(item.split("=", 1) for item in row[9].split("|"))
        text += unescape(misc.get("SpacesBefore", ""))
        assert misc["TokenRange"] == f"{len(text)}:{len(text) + len(row[1])}"
        text += row[1] + ("" if "SpaceAfter" in misc else unescape(misc.get("SpacesAfter", " ")))
    return text


@pytest.mark.parametrize("layout", ["text", "lines", "horizontal"])
def test_output_is_valid_and_rebuilds_the_input(oksa, model, text, layout, tmp_path):
    conllu = oksa("parse", "-m", model, "--input", layout, *DETAILS, text=text)
    assert_valid(conllu, tmp_path)
    assert rebuild(conllu) == text


@pytest.mark.parametrize("layout", ["lines", "horizontal"])
def test_zero_width_marks_in_a_line_of_several_windows(oksa, model, layout, tmp_path):
    text = "Kis\u00adsa\u200f, joka \u200b\u200distuu\u200e nyt\u200b. " * 80
    conllu = oksa("parse", "-m", model, "--input", layout, *DETAILS, text=text)
    assert_valid(conllu, tmp_path)
    assert rebuild(conllu) == text


def test_output_for_given_words_is_valid(oksa, model, text, tmp_path):
    conllu = oksa("parse", "-m", model, "--input", "lines", text=text)
    assert_valid(oksa("parse", "-m", model, "--input", "conllu", text=conllu), tmp_path)
    vertical = oksa("parse", "-m", model, "--output", "vertical", text=text)
    assert_valid(oksa("parse", "-m", model, "--input", "vertical", *DETAILS, text=vertical), tmp_path)


def test_json_has_the_words_of_conllu_and_exact_spans(oksa, model, text):
    call = ["parse", "-m", model, "--input", "lines", *DETAILS]
    lines = oksa(*call, "--output", "json", text=text).splitlines()
    tokens = [token for line in lines for token in json.loads(line)["tokens"]]
    columns = ["id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel"]
    rows = [["_" if word[name] is None else str(word[name]) for name in columns] for t in tokens for word in t["words"]]
    assert rows == [line.split("\t")[:8] for line in oksa(*call, text=text).split("\n") if re.match(r"\d+\t", line)]
    for token in tokens:
        parts = [token["words"][0], *token["words"][0]["morphs"]] if len(token["words"]) == 1 else []
        for part in [token, *parts]:
            assert text[part["start"] : part["end"]] == part["form"]


def test_the_training_text_is_parsed_well_by_both_scorers(oksa, model, tiny, sentences, tmp_path):
    system = tmp_path / "system.conllu"
    system.write_text(oksa("parse", "-m", model, text=" ".join(sentences)))
    official = udeval.evaluate(udeval.load_conllu_file(tiny), udeval.load_conllu_file(system))
    scores = json.loads(oksa("eval", "--json", tiny, system))
    assert {name: score["f1"] for name, score in scores.items()} == {name: official[name].f1 for name in scores}
    assert min(scores[name]["f1"] for name in ("Words", "UPOS", "Lemmas", "LAS")) > 0.8
