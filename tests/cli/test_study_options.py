import json
import random
import statistics

import pytest

SYSTEMS = "nivreeager nivrestandard covproj covnonproj stackproj stackeager stacklazy planar 2planar link2 archybrid"
SMALL = ["--size", "nano", "--threads", "1"]
FORM, LEMMA, UPOS, FEATS, HEAD, DEPREL = 1, 2, 3, 5, 6, 7


def sentences_of(conllu):
    blocks = (block.splitlines() for block in conllu.strip().split("\n\n"))
    return [[line.split("\t") for line in block if line.split("\t")[0].isdigit()] for block in blocks]


def conllu_of(sentences):
    return "".join("".join("\t".join(word) + "\n" for word in sentence) + "\n" for sentence in sentences)


def treebank_of(path, sentences):
    """Each word is a dictionary from column to value."""
    rows = [
        [
            [str(number), *(str(word.get(column, "_")) for column in range(1, 10))]
            for number, word in enumerate(words, 1)
        ]
        for words in sentences
    ]
    path.write_text(conllu_of(rows))
    return path


@pytest.fixture
def las(oksa):
    def score(model, gold):
        parsed = oksa("parse", "-m", model, "--input", "conllu", gold)
        return json.loads(oksa("eval", gold, "-", "--json", text=parsed))["LAS"]["f1"]

    return score


@pytest.mark.parametrize("system", SYSTEMS.split())
def test_each_system_learns_crossing_arcs(oksa, las, system, tmp_path):
    forms = ["a", "hearing", "is", "scheduled", "on", "the", "issue", "today"]
    heads = [2, 3, 0, 3, 2, 7, 5, 4]
    deprels = ["det", "nsubj", "root", "xcomp", "nmod", "det", "obj", "advmod"]
    sentence = [
        {FORM: form, HEAD: head, DEPREL: deprel} for form, head, deprel in zip(forms, heads, deprels, strict=True)
    ]
    gold, model = treebank_of(tmp_path / "gold.conllu", [sentence] * 16), tmp_path / "model.oksa"
    oksa("train", gold, "-o", model, "--parser", system, "--stages", "tree", "--epochs", "100", *SMALL)
    assert las(model, gold) == 1


def test_a_transition_parser_keeps_given_heads(oksa, tiny, tmp_path):
    model = tmp_path / "model.oksa"
    oksa("train", tiny, "-o", model, "--parser", "nivreeager", "--stages", "tree", "--epochs", "5", *SMALL)
    chance = random.Random(1)
    given = sentences_of(tiny.read_text())
    for sentence in given:
        order = chance.sample(sentence, len(sentence))
        for place, word in enumerate(order):
            head = chance.choice(order[:place])[0] if place else "0"
            word[HEAD:] = [head if chance.random() < 0.5 else "_", "_", "_", "_"]
    parsed = oksa("parse", "-m", model, "--input", "conllu", "--keep", "head", text=conllu_of(given))
    for before, after in zip(given, sentences_of(parsed), strict=True):
        assert all(old[HEAD] in ("_", new[HEAD]) for old, new in zip(before, after, strict=True))
    (tmp_path / "parsed.conllu").write_text(parsed)
    oksa("eval", tmp_path / "parsed.conllu", tmp_path / "parsed.conllu")  # It refuses what is not a tree.


@pytest.mark.parametrize(
    ("feature", "blind", "column", "values"),
    [
        ("lemma", "default", LEMMA, ["up", "down"]),
        ("upos", "default", UPOS, ["NOUN", "VERB"]),
        ("feats", "default", FEATS, ["A=B|Case=Nom", "A=B|Case=Acc"]),
        ("forms", "signatures", FORM, ["talossa", "kadussa"]),
        ("signatures", "forms", FORM, ["Talo", "talo"]),
        ("roots", "shapes", FORM, ["talo", "kivi"]),
        ("suffixes", "shapes", FORM, ["talo", "kivi"]),
        ("clusters", "shapes", FORM, ["talo", "kivi"]),
    ],
)
def test_the_network_sees_the_chosen_features_and_no_others(oksa, las, feature, blind, column, values, tmp_path):
    sentences = [
        [{FORM: "x", HEAD: 0, DEPREL: "root"}, {FORM: "y", column: value, HEAD: 1, DEPREL: deprel}]
        for value, deprel in zip(values, ["obj", "nsubj"], strict=True)
    ]
    gold, model = treebank_of(tmp_path / "gold.conllu", sentences * 8), tmp_path / "model.oksa"
    for features, best in ((feature, 1), (blind, 0.75)):
        oksa("train", gold, "-o", model, "--features", features, "--stages", "morphs,tree", "--epochs", "80", *SMALL)
        assert las(model, gold) == best


def test_a_model_that_reads_columns_refuses_text(oksa, tiny, tmp_path):
    oksa("train", tiny, "-o", tmp_path / "model.oksa", "--features", "forms,upos", "--epochs", "1", *SMALL)
    assert "reads upos" in oksa("parse", "-m", tmp_path / "model.oksa", text="Kissa istuu.", status=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--parser malt", "stacklazy"),
        ("--features form", "forms"),
        ("--parser planar --stages tags", "stage tree"),
        ("--features roots --stages tree", "stage morphs"),
        ("--scheme M", "roots or suffixes"),
        ("--scheme N --features suffixes", "feature upos"),
    ],
)
def test_options_that_cannot_work_are_refused(oksa, tiny, options, message, tmp_path):
    assert message in oksa("train", tiny, "-o", tmp_path / "model.oksa", *options.split(), status=2)


def test_a_fold_scores_as_if_it_were_trained_and_parsed_by_hand(oksa, las, tiny, tmp_path):
    options = ["--parser", "stacklazy", "--epochs", "5", *SMALL]
    parses = tmp_path / "parses.conllu"
    found = json.loads(oksa("cross-validate", tiny, "--folds", "3", "--json", "--parses", parses, *options))
    blocks = [block + "\n\n" for block in tiny.read_text().strip().split("\n\n")]
    (rest := tmp_path / "rest.conllu").write_text("".join(b for index, b in enumerate(blocks) if index % 3 != 1))
    (fold := tmp_path / "fold.conllu").write_text("".join(blocks[1::3]))
    oksa("train", rest, "-o", tmp_path / "model.oksa", *options)
    scores = found["words"]["LAS"]
    assert scores["folds"][1] == las(tmp_path / "model.oksa", fold)
    assert scores["mean"] == pytest.approx(statistics.mean(scores["folds"]))
    assert scores["standard_error"] == pytest.approx(statistics.stdev(scores["folds"]) / 3**0.5)
    assert found["text"]["Tokens"]["mean"] > 0.8
    pooled = json.loads(oksa("eval", tiny, parses, "--json"))["LAS"]["f1"]
    assert min(scores["folds"]) <= pooled <= max(scores["folds"])


def test_cross_validation_gives_no_credit_for_gold_columns(oksa, tiny):
    table = oksa("cross-validate", tiny, "--folds", "2", "--stages", "tree", "--epochs", "1", *SMALL)
    assert [line.split("|")[1].strip() for line in table.splitlines() if line.startswith("UPOS")] == ["0.00"]


def test_more_folds_than_sentences_are_refused(oksa, tiny):
    assert "too few for 1000 folds" in oksa("cross-validate", tiny, "--folds", "1000", status=1)
