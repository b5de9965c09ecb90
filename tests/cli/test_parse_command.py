import json
import os
import resource
import select
import subprocess

import pytest

TEXT = "Kissa istuu talossani. Lapset lukevat kirjoja koulussa.\n"


def rows(conllu):
    return [line.split("\t") for line in conllu.splitlines() if line and not line.startswith("#")]


def given(*words):
    """CoNLL-U from (form, upos, head, deprel)."""
    lines = [
        f"{id}\t{form}\t_\t{upos}\t_\t_\t{head}\t{deprel}\t_\t_\n"
        for id, (form, upos, head, deprel) in enumerate(words, 1)
    ]
    return "".join(lines) + "\n"


def test_the_built_in_model_parses_finnish(oksa):
    found = [(row[2], row[3], row[6], row[7]) for row in rows(oksa("parse", text="Kissa istuu talossani.\n"))]
    assert found == [
        ("kissa", "NOUN", "2", "nsubj"),
        ("istua", "VERB", "0", "root"),
        ("talo", "NOUN", "2", "obl"),
        (".", "PUNCT", "2", "punct"),
    ]


@pytest.mark.parametrize(
    ("layout", "text"),
    [
        ("lines", "Kissa istuu talossani.\r\n\r\nLapset lukevat kirjoja koulussa."),
        ("horizontal", "Kissa istuu  talossani .\nLapset lukevat kirjoja koulussa .\n\n"),
        ("vertical", "\ufeffKissa\nistuu\ntalossani\n.\n\n\nLapset\nlukevat\nkirjoja\nkoulussa\n."),
    ],
)
def test_every_input_format_gives_the_same_analysis(oksa, layout, text):
    expected = oksa("parse", text=TEXT)
    assert [row[:9] for row in rows(oksa("parse", "--input", layout, text=text))] == [row[:9] for row in rows(expected)]
    assert oksa("parse", "--input", "conllu", text=expected) == expected


def test_conllu_keeps_all_but_the_analysis(oksa, tiny):
    def kept(conllu):
        return [
            line if line[0] == "#" else line.split("\t")[:2] + line.split("\t")[8:]
            for line in conllu.split("\n")
            if line
        ]

    assert kept(oksa("parse", "--input", "conllu", tiny)) == kept(tiny.read_text())
    everything = "lemma,upos,xpos,feats,head,deprel"
    again = rows(oksa("parse", "--input", "conllu", "--keep", everything, tiny))
    assert [row[2:5] + row[6:] for row in again] == [row[2:5] + row[6:] for row in rows(tiny.read_text())]


def test_computed_misc_replaces_older_values(oksa, tiny):
    options = ["parse", "--input", "conllu", "--morphs", "--confidence", "--ranges"]
    once = oksa(*options, tiny)
    assert all("Morphs=" in row[9] and "HeadConfidence=" in row[9] for row in rows(once) if row[0].isdigit())
    assert oksa(*options, text=once) == once


def test_corrections_stand_and_the_rest_is_parsed_around_them(oksa):
    text = given(("Kissa", "PROPN", "0", "_"), ("istuu", "_", "_", "_"), ("talossani", "_", "_", "vocative"))
    found = rows(oksa("parse", "--input", "conllu", "--keep", "upos,head,deprel", text=text))
    assert (found[0][3], found[0][6], found[0][7], found[2][7]) == ("PROPN", "0", "root", "vocative")
    assert "0" not in (found[1][6], found[2][6])


def test_corrections_that_form_no_tree_are_reported_with_their_line(oksa):
    text = given(("Tule", "_", "0", "_")) + given(
        ("Kissa", "_", "_", "_"), ("istuu", "_", "3", "_"), ("nyt", "_", "2", "_")
    )
    message = oksa("parse", "--input", "conllu", "--keep", "head", text=text, status=1)
    assert ":4:" in message
    assert "cycle" in message


def test_a_stage_that_is_not_asked_for_is_left_empty(oksa):
    first = rows(oksa("parse", "--stages", "tokens,lemmas", text=TEXT))[0]
    assert first[1:9] == ["Kissa", "kissa"] + ["_"] * 6


def test_an_unknown_name_before_an_apostrophe_keeps_its_capital(oksa):
    names = ["Morgül", "Şulveri", "Kelvatya", "İlvanya"]
    text = "".join(f"{name}'nın evi büyük.\n" for name in names)
    assert [row[2] for row in rows(oksa("parse", "-m", "tr", "--input", "lines", text=text)) if row[0] == "1"] == names


def test_a_lemma_has_no_space_at_its_ends(oksa):
    found = rows(oksa("parse", "--input", "vertical", text="talo ssa\n\nkirja lla\n\nkoulu sta\n"))
    assert [row[2].strip() for row in found] == [row[2] for row in found]
    assert len(found) == 3


def test_a_lexicon_gives_tokens_and_lemmas(oksa, tmp_path):
    lexicon = tmp_path / "lexicon.txt"
    lexicon.write_text("C++\nkissoi -> katti\n")
    found = {row[1]: row[2] for row in rows(oksa("parse", "--lexicon", lexicon, text="Kissoi kiinnostaa C++ nyt."))}
    assert found["Kissoi"] == "katti"
    assert "C++" in found


@pytest.mark.parametrize("layout", ["text", "lines", "conllu"])
def test_threads_change_nothing(oksa, tiny, layout):
    sentences = [line.removeprefix("# text = ") for line in tiny.read_text().splitlines() if line.startswith("# text")]
    text = tiny.read_text() * 10 if layout == "conllu" else "\n".join(sentences * 60) + "\n" + "kissa istuu " * 3000
    outputs = {oksa("parse", "--input", layout, "--ranges", "--threads", count, text=text) for count in ("1", "2", "7")}
    assert len(outputs) == 1


def test_a_line_is_answered_before_the_next_is_sent(command):
    with subprocess.Popen(
        [command, "parse", "--input", "lines", "--output", "json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
    ) as process:
        for line in ("Kissa istuu.", "Koira nukkuu."):
            process.stdin.write(f"{line}\n".encode())
            assert select.select([process.stdout], [], [], 60)[0]
            assert json.loads(process.stdout.readline())["text"] == line


@pytest.mark.skipif("OKSA_COMMAND" in os.environ, reason="a sanitizer reserves terabytes")
def test_memory_does_not_grow_with_the_text(command):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (12 << 20, 12 << 20))

    options = [command, "parse", "--stages", "tokens", "--threads", "1"]
    subprocess.run(options, input=b"kissa istuu " * 2_000_000, stdout=subprocess.DEVNULL, preexec_fn=cap, check=True)


def test_invalid_utf8_is_reported_with_its_offset(command):
    done = subprocess.run(
        [command, "parse"], input=b"Kissa istuu.\n\n" * 3000 + b"p\xe4iv\xe4\n", capture_output=True, check=False
    )
    assert done.returncode == 1
    assert b"42001" in done.stderr
    assert done.stdout.count(b"# text") == 3000


def test_a_bad_file_or_model_is_named(oksa, tiny, tmp_path):
    assert "absent.txt" in oksa("parse", tmp_path / "absent.txt", status=1)
    assert "not an Oksa model" in oksa("parse", "-m", tiny, status=1)
    assert "fi, " in oksa("parse", "-m", "xx", status=1)
    short = tmp_path / "short.oksa"
    short.write_bytes((tiny.parents[2] / "models/fi.oksa").read_bytes()[:100_000])
    assert "truncated" in oksa("info", short, status=1)


@pytest.mark.parametrize("arguments", [["--input", "xml"], ["--stages", "tag"], ["--keep", "head"], ["--threads", "0"]])
def test_a_wrong_call_is_status_2(oksa, arguments):
    assert arguments[0] in oksa("parse", *arguments, status=2)


def test_info_names_the_licence_and_the_kernels(oksa):
    info = json.loads(oksa("info", "tr", "--json"))
    assert (info["language"], info["licence"]) == ("tr", "CC BY-NC-SA 4.0")
    assert info["kernels"] == info["available_kernels"][0]
