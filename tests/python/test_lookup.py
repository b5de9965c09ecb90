import pickle
import random

import pytest

import oksa
from oksa import Compound, Given, Part


@pytest.fixture(scope="module")
def ranker(root):
    """The file of a model that ranks lemmas."""
    return root / "tests/fixtures/version-1.oksa"


@pytest.fixture(scope="module")
def words():
    pieces = ["pää", "kaupunki", "Rauta", "tie", "asema", "lta", "ssa", "-", "🐈", "é", "#"]
    generator = random.Random(1)
    return ["".join(generator.choices(pieces, k=1 + size % 5)) for size in range(300)] + ["talo" * 500]


def test_agrees_with_the_command(command, ranker, words):
    nlp = oksa.load(ranker)

    def rows(*arguments):
        return [line.split() for line in command(*arguments, "-m", ranker, text="\n".join(words)).splitlines()]

    assert [nlp.segment(word) for word in words] == rows("segment")
    assert [[word, *nlp.lemmas(word)] for word in words] == rows("lemmas")
    assert [[word, *nlp.lemmas(word, most=8)] for word in words] == rows("lemmas", "--top", 8)
    assert [
        [word, lemma, *(part.lemma for part in parts)]
        for word, (lemma, parts) in zip(words, map(nlp.parts, words), strict=True)
    ] == rows("lemmas", "--parts")


def test_spans_index_the_word_or_its_document(nlp, words):
    text = " ".join(words)
    split = [(word, nlp.parts(word).parts) for word in words] + [(text, word.parts) for word in nlp(text)]
    assert any(len(parts) > 1 for _, parts in split)
    for whole, parts in split:
        assert [whole[part.start : part.end] for part in parts] == [part.form for part in parts]


def test_a_parsed_word_is_split_by_its_own_lemma(nlp):
    word = nlp(["🐈", Given("pääkaupungissa", lemma="pää#kaupunki")])[1]
    assert word.parts == [Part("pää", "pää", 2, 5), Part("kaupungissa", "kaupunki", 5, 16)]
    assert word.plain_lemma == "pääkaupunki"
    assert pickle.loads(pickle.dumps(word.parts)) == word.parts


def test_parts_of_a_word_that_the_text_does_not_spell_have_its_span(nlp):
    word = nlp([Given("pääkaupunki", lemma="pää#kaupunki", token="pk:kin", token_words=2), "kin"])[0]
    assert [(part.start, part.end) for part in word.parts] == [(0, 6), (0, 6)]


def test_a_word_with_no_lemma_still_has_parts(nlp):
    word = oksa.load("fi", stages="tokens")("pääkaupunki")[0]
    assert (word.plain_lemma, word.parts) == (None, nlp.parts("pääkaupunki").parts)


def test_an_empty_word_has_nothing(ranker):
    nlp = oksa.load(ranker)
    assert (nlp.segment(""), nlp.lemmas(""), nlp.parts("")) == ([], [], Compound("", []))


def test_a_segmenter_alone_loads(command, tmp_path, words):
    (tmp_path / "words.txt").write_text("\n".join(word for word in words[:-1] if "#" not in word))
    command("train-segmenter", tmp_path / "words.txt", "-o", model := tmp_path / "morphs.oksa")
    nlp = oksa.load(model)
    assert nlp.segment("pääasemassa") == command("segment", "-m", model, text="pääasemassa").split()
    with pytest.raises(ValueError, match="no table for the lemmas"):
        nlp.lemmas("asemassa")


@pytest.mark.parametrize("method", ["segment", "lemmas", "parts"])
@pytest.mark.parametrize(("word", "error"), [(None, TypeError), (b"a", TypeError), ("a\ud800", UnicodeEncodeError)])
def test_a_bad_word_raises(nlp, method, word, error):
    with pytest.raises(error):
        getattr(nlp, method)(word)


@pytest.mark.parametrize("most", [0, -1, 9, 2**32 + 1])
def test_the_number_of_lemmas_has_limits(nlp, most):
    with pytest.raises(ValueError, match="from 1 to 8"):
        nlp.lemmas("a", most)
