"""`oksa eval` against the official scorer, and as a command."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from udtools import udeval

FORMS = ["a", "A", "b", "ab", "İ", "i\u0307", "i", "aΣ", "aς", "Ä", "ä", "_"]
FEATURES = ["Case=Nom", "Number=Sing", "Number[psor]=Sing", "Typo=Yes"]
RELATIONS = ["nsubj", "nsubj:cop", "case", "det", "punct"]


def cut(text, chance, rng):
    """Cuts at every position whose own number is under `chance`, and at a few random ones."""
    ends = [end for end in range(1, len(text)) if end * 0.618 % 1 < chance or rng.random() < chance / 8]
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True)]


def usual(choices, rng):
    return choices[0] if rng.random() < 0.7 else rng.choice(choices)


def random_sentence(text, rng):
    rows, count = [], 0
    for token in cut(text, 0.5, rng):
        if rng.random() < 0.25:
            forms = rng.choices([*FORMS, token], k=rng.randint(2, 4))
            rows.append(f"{count + 1}-{count + len(forms)}\t{token}" + "\t_" * 8)
        else:
            forms = [token[0] + usual(["", " ", "\u00a0"], rng) + token[1:] if len(token) > 1 else token]
        for form in forms:
            count += 1
            features = "|".join(rng.sample(FEATURES, usual([0, 1, 2], rng))) or "_"
            tags = [usual(["x", "y", "_"], rng), usual(["X", "SYM"], rng), usual(["_", "N"], rng), features]
            head = usual([count - 1, *range(1, count)], rng)
            deprel = usual(RELATIONS, rng) if head else "root"
            rows.append("\t".join([str(count), form, *tags, str(head), deprel, "_", "_"]))
    return "\n".join(rows) + "\n\n"


def write_random_analysis(path, text, rng):
    path.write_text("".join(random_sentence(sentence, rng) for sentence in cut(text, 0.08, rng)))
    return path


@pytest.fixture(params=range(8))
def analyses(request, tmp_path):
    rng = random.Random(request.param)
    text = "".join(rng.choices(FORMS, k=2000))
    return [write_random_analysis(tmp_path / name, text, rng) for name in ("gold", "system")]


def test_scores_are_the_official_ones_to_the_last_digit(oksa, analyses):
    official = udeval.evaluate(*map(udeval.load_conllu_file, analyses))
    scores = json.loads(oksa("eval", "--json", *analyses))
    assert scores.keys() == official.keys() - {"ELAS", "EULAS"}
    for name, score in scores.items():
        assert 0 < score["f1"] < 1
        for field in ("correct", "precision", "recall", "f1", "aligned_accuracy"):
            assert score[field] == getattr(official[name], field), (name, field)


@pytest.mark.parametrize("analyses", [0], indirect=True)
def test_the_table_is_the_official_one(oksa, analyses):
    official = subprocess.check_output([Path(sys.executable).with_name("udeval"), "-v", *analyses], text=True)
    assert official.startswith(oksa("eval", *analyses))


@pytest.mark.parametrize("analyses", [0], indirect=True)
def test_errors_add_up_to_the_scores(oksa, analyses):
    report = json.loads(oksa("eval", "--errors", "--json", "--top", "2", "--train", analyses[0], *analyses))
    for layer, metric in [("UPOS", "UPOS"), ("Lemmas", "Lemmas"), ("Heads", "UAS")]:
        assert report["confusions"][layer]["total"] == report[metric]["aligned"] - report[metric]["correct"]
        assert len(report["confusions"][layer]["commonest"]) == 2
    for field in ("correct", "gold", "system"):
        assert sum(score[field] for score in report["breakdowns"]["LAS by relation"].values()) == report["LAS"][field]


@pytest.mark.parametrize("analyses", [0], indirect=True)
def test_comparison_is_of_the_second_system_less_the_first(oksa, analyses):
    gold, system = analyses
    las = json.loads(oksa("eval", "--compare", system, gold, gold, "--samples", "200", "--json"))["LAS"]
    assert las["a"] == json.loads(oksa("eval", "--json", gold, system))["LAS"]["f1"]
    assert 0 < las["low"] < las["difference"] == 1 - las["a"] < las["high"]
    assert las["p"] == 1 / 201


def test_bad_input_is_status_1_and_a_wrong_call_is_status_2(oksa, tiny, tmp_path):
    assert "missing: No such file" in oksa("eval", tiny, tmp_path / "missing", status=1)
    assert "oksa: <stdin>:1: expected 10 columns" in oksa("eval", tiny, "-", text="1\ta\n", status=1)
    assert "no sentences" in oksa("eval", tiny, "-", status=1)
    assert "unknown command 'evil'" in oksa("evil", status=2)
    assert "unknown option '--jsn'" in oksa("eval", tiny, tiny, "--jsn", status=2)
    assert "SYSTEM" in oksa("eval", tiny, status=2)


def test_a_full_disk_is_an_error(command, tiny):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([command, "eval", tiny, tiny], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "oksa: cannot write the output: No space left on device\n")


def test_a_closed_pipe_is_quiet(command, tiny):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([command, "eval", tiny, tiny], stdout=writer, stderr=subprocess.PIPE, restore_signals=False)
    os.close(writer)
    assert done.stderr == b""
