"""What docs/limits.md says happens past each limit, under a cap on memory and CPU time."""

import os
import resource
import subprocess

import pytest

pytestmark = pytest.mark.skipif("OKSA_COMMAND" in os.environ, reason="a sanitizer reserves terabytes")

PARSE = ["parse", "--threads", "1"]
KEEP = [*PARSE, "--input", "conllu", "--keep", "head"]
TRAIN = ["train", "-", "-o", "model", "--size", "nano", "--epochs", "0.01", "--threads", "1"]


def word(id, head, form="a", upos="X", feats="_"):
    return f"{id}\t{form}\ta\t{upos}\t_\t{feats}\t{head}\t{'root' if head == 0 else 'dep'}\t_\t_\n"


def chain(length):
    return "".join(word(id, id - 1) for id in range(1, length + 1)) + "\n"


def multiword(length):
    return f"1-{length}\t{'a' * length}" + "\t_" * 8 + "\n" + chain(length)


def ambiguous(count):
    analyses = (f"{number:011b}".replace("0", "a").replace("1", "a ") + "a" for number in range(count))
    return f"{'a' * 12} {', '.join(analyses)}"


@pytest.fixture
def capped(command, tmp_path):
    def run(arguments, text, file_bytes=resource.RLIM_INFINITY):
        def cap():
            for kind, most in [("DATA", 256 << 20), ("CPU", 20), ("FSIZE", file_bytes)]:
                resource.setrlimit(getattr(resource, f"RLIMIT_{kind}"), (most, most))

        call = [command, *arguments]
        return subprocess.run(call, input=text, encoding="utf-8", capture_output=True, cwd=tmp_path, preexec_fn=cap)

    return run


def rows(done):
    assert done.returncode == 0, done.stderr
    return [line.split("\t") for line in done.stdout.split("\n") if line[:1].isdigit()]


REFUSED = {
    "64 MB": ([*PARSE, "--input", "lines"], "a" * (65 << 20)),
    "too long": (KEEP, chain(4097)),
    "255 bytes": ([*PARSE, "--lexicon", "-"], "a" * 256),
    "10000 sentences": ([*PARSE, "--input", "lines", "--stages", "tokens", "--output", "svg"], "a\n" * 10_001),
    "4000 values of UPOS": (TRAIN, "".join(word(1, 0, upos=f"U{number}") + "\n" for number in range(4500))),
    "128 feature names": (TRAIN, word(1, 0, feats="|".join(f"F{number}=a" for number in range(129)))),
    "1024 bytes": (TRAIN, word(1, 0, upos="U" * 1025)),
    "at most 256 words": (TRAIN, chain(20_000)),
    "64 words": (TRAIN, multiword(65)),
    "1000 analyses": (["train-segmenter", os.devnull, "--annotations", "-", "-o", "model"], ambiguous(1001)),
}


@pytest.mark.parametrize("limit", REFUSED)
def test_a_refusal_names_the_limit(capped, limit):
    done = capped(*REFUSED[limit])
    assert done.returncode == 1
    assert limit in done.stderr


def test_a_long_token_is_cut_between_graphemes(capped):
    forms = [row[1] for row in rows(capped(PARSE, "a\u0308" * 100_000))]
    assert "".join(forms) == "a\u0308" * 100_000
    assert all(form.startswith("a") and len(form.encode()) <= 2048 for form in forms)


def test_a_long_sentence_is_cut_only_in_running_text(capped):
    assert max(int(row[0]) for row in rows(capped(PARSE, "kissa " * 5000))) <= 256
    heads = [row[6] for row in rows(capped([*PARSE, "--input", "lines"], "kissa " * 5000))]
    assert (len(heads), heads.count("0")) == (5000, 1)
    assert [int(row[6]) for row in rows(capped(KEEP, chain(4096)))] == list(range(4096))


def test_a_huge_word_does_not_stop_training(capped):
    assert capped(TRAIN, word(1, 0, form="a" * (1 << 20)) + "\n" + chain(3)).returncode == 0


def test_a_full_disk_leaves_the_old_model(capped, tmp_path):
    (tmp_path / "model").write_text("the old model")
    done = capped(["train-segmenter", "-", "-o", "model"], "talo\n", file_bytes=1000)
    assert done.returncode == 1
    assert "cannot write model" in done.stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("model", "the old model")]
