import gc
import json
import os
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import metadata
from itertools import count, islice
from pathlib import Path
from xml.etree import ElementTree

import pytest

import oksa
from oksa import Given

GLIBC = {"libc", "libdl", "libm", "libpthread", "librt"}


def conllu(docs):
    return [doc.to_conllu(ranges=True, morphs=True) for doc in docs]


def test_the_package_has_every_shipped_model(root):
    assert oksa.languages() == sorted(path.stem for path in root.glob("models/*.oksa"))
    assert root not in Path(oksa.__file__).parents


def test_each_models_licence_is_shown_and_declared(command):
    licences = oksa.licences()
    assert licences == {code: json.loads(command("info", code, "--json"))["licence"] for code in oksa.languages()}
    assert licences["tr"] in repr(oksa.load("tr"))
    declared = metadata("oksa")["License-Expression"].split(" AND ")
    assert {licence.replace(" ", "-") for licence in licences.values()} <= set(declared)


@pytest.mark.parametrize("code", oksa.languages())
@pytest.mark.parametrize("input", ["text", "lines", "horizontal", "vertical"])
def test_gives_the_commands_bytes(command, texts, code, input):
    text = "\n".join(texts[-40:])
    doc = oksa.load(code, input=input, confidence=True)(text)
    call = ["parse", "-m", code, "--input", input, "--confidence"]
    assert doc.to_conllu(ranges=True, morphs=True) == command(*call, "--ranges", "--morphs", text=text)
    assert doc.to_json() == command(*call, "--output", "json", text=text)


@pytest.mark.parametrize("format", ["conllu", "horizontal", "vertical", "text"])
def test_a_document_is_its_sentences_in_each_format(command, nlp, format):
    doc = nlp("Kissa istuu.\n\nKoira ei.")
    assert doc.write(format) == command("parse", "--output", format, text=doc.text)
    assert doc.write(format) == "".join(sentence.write(format) for sentence in doc.sentences)


@pytest.mark.parametrize("code", ["fi", "de", "tr"])
def test_attributes_agree_with_the_json_and_the_text(texts, code):
    text = "\n".join(texts)
    doc = oksa.load(code, input="lines", confidence=True)(text)
    for sentence, expected in zip(doc.sentences, map(json.loads, doc.to_json().splitlines()), strict=True):
        assert (sentence.id, sentence.text) == (expected["id"], expected["text"])
        assert sentence.text == text[sentence.start : sentence.end]
        assert sentence.words == [word for token in sentence.tokens for word in token.words]
        for token, fields in zip(sentence.tokens, expected["tokens"], strict=True):
            assert (text[token.start : token.end], token.spaces_after) == (token.form, fields["spaces_after"])
            for word, columns in zip(token.words, fields["words"], strict=True):
                morphs = columns.pop("morphs")
                assert {name: getattr(word, name) for name in columns} == pytest.approx(columns, abs=0.01)
                assert word.morphs == [morph["form"] for morph in morphs]
                assert word.morph_spans == [(morph["start"], morph["end"]) for morph in morphs]
                assert "|".join(map("=".join, word.features.items())) == (word.feats or "")
    assert len(doc) == len(list(doc)) == sum(map(len, doc.sentences))


def test_what_is_not_asked_for_is_none(tmp_path):
    (lexicon := tmp_path / "lexicon.txt").write_text("\ufeffKissa\tkatti\r\n")
    word = oksa.load(stages=["lemmas"], lexicon=lexicon)("Kissa istuu.")[0]
    assert (word.lemma, word.head, word.deprel, word.morphs, word.head_confidence) == ("katti", None, None, [], None)


def test_a_word_outlives_its_document_and_model():
    word = oksa.load("de")("Er ist im Haus.")[2]
    before = (word.form, word.lemma, word.upos, word.morphs)
    gc.collect()
    oksa.load("tr")("Evdeydim. " * 100)
    assert (word.form, word.lemma, word.upos, word.morphs) == before


def test_given_words_and_columns_stand(nlp):
    assert [word.form for word in nlp(["New York", "on", "."])] == ["New York", "on", "."]
    first = [Given("ett", lemma="x", head=0, token="ettei", token_words=2), Given("ei", upos="X")]
    doc = nlp([first, [Given("🐈", space_after=False), Given("!", xpos="y", feats="A=B", deprel="dep")]])
    assert doc.text == "ettei 🐈!"
    assert [doc.text[token.start : token.end] for token in doc.tokens] == ["ettei", "🐈", "!"]
    assert (doc[0].lemma, doc[0].head, doc[1].upos) == ("x", 0, "X")
    assert (doc[3].xpos, doc[3].feats, doc[3].deprel, doc[3].head) == ("y", "A=B", "dep", 1)


@pytest.mark.parametrize(("threads", "batch_size"), [(1, 1000), (3, 7)])
@pytest.mark.parametrize("input", ["text", "lines", "horizontal", "vertical"])
def test_pipe_equals_one_call_a_text(texts, threads, batch_size, input):
    nlp = oksa.load(input=input)
    sources = [*texts, ["a", "b"], [], *texts[:9]]
    assert conllu(nlp.pipe(iter(sources), threads=threads, batch_size=batch_size)) == conllu(map(nlp, sources))


def test_pipe_reads_an_endless_stream_lazily(nlp):
    docs = nlp.pipe((f"Luku {number}." for number in count()), threads=2, batch_size=10)
    assert [doc.text for doc in islice(docs, 2)] == ["Luku 0.", "Luku 1."]


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(("bad", "error"), [(None, TypeError), ("\ud800", UnicodeError), (["a", ""], ValueError)])
def test_pipe_gives_every_text_before_a_bad_one(nlp, threads, bad, error):
    docs = nlp.pipe(["a"] * 25 + [bad, "b"], threads=threads, batch_size=10)
    assert len(list(islice(docs, 25))) == 25
    with pytest.raises(error):
        next(docs)


def test_threads_share_a_model(nlp, texts):
    with ThreadPoolExecutor(4) as pool:
        assert conllu(pool.map(nlp, texts)) == conllu(map(nlp, texts))


def test_models_and_documents_pickle_with_their_options():
    nlp = oksa.load("tr", input="lines", stages="tokens,tags", confidence=True)
    doc = nlp("Evdeydim\nGeldi")
    assert pickle.loads(pickle.dumps(nlp))(doc.text).to_json() == doc.to_json()
    assert pickle.loads(pickle.dumps(doc)).to_json() == doc.to_json()


def test_loads_a_code_a_path_or_bytes(root, nlp):
    path = root / "models/fi.oksa"
    for model in ("FI", path, str(path), path.read_bytes(), memoryview(bytearray(path.read_bytes()))):
        assert oksa.load(model).to_bytes() == nlp.to_bytes()


def test_jupyter_gets_pictures_in_which_text_stays_text(nlp):
    page = ElementTree.fromstring(f"<body>{nlp([['<script>', '&']] * 23)._repr_html_()}</body>")
    assert len(page.findall(".//{*}svg")) == 20
    assert page.find(".//{*}script") is None
    assert "<script>" in "".join(page.itertext())
    assert "3 more" in page[-1].text


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda nlp: nlp(b"bytes"), TypeError, "not bytes"),
        (lambda nlp: nlp(3), TypeError, "not int"),
        (lambda nlp: nlp(["a", 3]), TypeError, "not int"),
        (lambda nlp: nlp([["a"], "b"]), TypeError, "not str"),
        (lambda nlp: nlp([Given("a", lemma=3)]), TypeError, "not int"),
        (lambda nlp: nlp([Given("a", head="0")]), TypeError, "not str"),
        (lambda nlp: nlp("a\ud800"), UnicodeEncodeError, "position 1"),
        (lambda nlp: nlp([["a"], []]), ValueError, "sentence 2 has no words"),
        (lambda nlp: nlp([["a"], ["b", "c\td"]]), ValueError, "sentence 2, word 2"),
        (lambda nlp: nlp([Given("a", head=-1)]), ValueError, "head"),
        (lambda nlp: nlp([Given("a", head=2), Given("b", head=1), "c"]), ValueError, "cycle"),
        (lambda nlp: nlp.pipe("one text"), TypeError, "list"),
        (lambda nlp: nlp.pipe([], threads=0), ValueError, "threads"),
        (lambda nlp: nlp("a").write("xml"), ValueError, "conllu, json"),
        (lambda nlp: oksa.load(nlp.to_bytes()[:-9]), ValueError, "damaged"),
        (lambda nlp: oksa.load(b""), ValueError, "not an Oksa model"),
        (lambda nlp: oksa.load("xx"), FileNotFoundError, "fi"),
        (lambda nlp: oksa.load(3), TypeError, "not int"),
        (lambda nlp: oksa.load(stages=["tres"]), ValueError, "tree"),
        (lambda nlp: oksa.Word(), TypeError, "constructor"),
    ],
)
def test_bad_input_raises_and_leaves_the_model_usable(nlp, call, error, message):
    with pytest.raises(error, match=message):
        call(nlp)
    assert nlp("Kissa istuu.")[0].form == "Kissa"


def test_the_installed_command_finds_the_packages_models(command, tmp_path):
    def run(*arguments):
        script = Path(sys.executable).with_name("oksa")
        return subprocess.run([script, *arguments], input=b"Evdeydim.", capture_output=True, cwd=tmp_path)

    assert run("parse", "-m", "tr").stdout.decode() == command("parse", "-m", "tr", text="Evdeydim.")
    assert run("parse", "--wrong").returncode == 2
    assert run("parse", os.fsdecode(b"\xff.txt")).returncode == 1


def test_the_module_needs_no_library_from_the_build(nlp):
    libraries = subprocess.run(["ldd", oksa._native.__file__], capture_output=True, text=True, check=True).stdout
    found = dict(re.findall(r"(\w+)\S* => (\S+)", libraries))
    assert {name for name, path in found.items() if Path(oksa.__file__).parent not in Path(path).parents} <= GLIBC
    assert "libc" in found


def test_the_module_exports_only_its_entry_point():
    call = ["nm", "--dynamic", "--defined-only", "--format=just-symbols", oksa._native.__file__]
    assert subprocess.run(call, capture_output=True, text=True, check=True).stdout == "PyInit__native\n"
