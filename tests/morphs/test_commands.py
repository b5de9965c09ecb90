import json
from itertools import product

import pytest

STEMS = ["".join(letters) for letters in product("kpt", "aoä", "hrv", "uy")]
ANALYSES = [[stem, *filter(None, ends)] for stem, *ends in product(STEMS, ["", "ssa", "lle"], ["", "ni", "mme"])]
WORDS = ["".join(morphs) for morphs in ANALYSES]


def write(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def folder(oksa, tmp_path_factory):
    folder = tmp_path_factory.mktemp("morphs")
    gold = write(folder / "gold", (f"{''.join(morphs)} {' '.join(morphs)}" for morphs in ANALYSES))
    oksa("train-segmenter", write(folder / "words", WORDS), "--annotations", gold, "-o", folder / "model")
    return folder


def test_segment_writes_each_format(oksa, folder):
    segment = ["segment", "-m", folder / "model"]
    assert oksa(*segment, text="Kahussani,  kahu\r\n\nkahulle") == "Kahu ssa ni,  kahu\r\n\nkahu lle"
    assert oksa(*segment, "--output", "markers", text="kahussa\n") == "kahu→ ←ssa\n"
    assert oksa(*segment, "--output", "morfessor", text="kahussa kahu kahussa") == "2 kahu + ssa\n1 kahu\n"
    first, second = (line.split("\t") for line in oksa(*segment, "--n-best", "2", text="kahussa").splitlines())
    assert first[2] == "kahu ssa" != second[2]
    line = "1\tkahussani\t{}\tNOUN\t_\t{}\t0\troot\t_\t_\n\n"
    conllu = oksa(*segment, "--output", "conllu", "--scheme", "c-f", text=line.format("x", "Case=Ine"))
    assert conllu == line.format("kahu", "suffix1=ssa|suffix2=ni")


def test_join_gives_back_every_byte(oksa, folder):
    text = "\ufeffkahussa→ ←kahulle ← →\r\n" * 3000 + "kahuni"
    assert oksa("join", text=oksa("segment", "-m", folder / "model", "--output", "markers", text=text)) == text


def test_segmented_words_can_be_scored(oksa, folder):
    output = oksa("segment", "-m", folder / "model", folder / "words")
    assert json.loads(oksa("eval-segmenter", "--json", folder / "gold", "-", text=output))["f1"] == 1
    assert "has no analysis of" in oksa("eval-segmenter", folder / "gold", "-", text="kahu ssa\n", status=1)


def test_morfessor_and_oksa_read_each_others_segmentations(oksa, folder, tmp_path):
    import morfessor

    io = morfessor.MorfessorIO(encoding="utf-8")
    theirs = morfessor.BaselineModel()
    theirs.load_data([(1, word) for word in WORDS])
    theirs.train_batch()
    io.write_segmentation_file(str(tmp_path / "theirs"), theirs.get_segmentations())
    oksa("train-segmenter", tmp_path / "theirs", "-o", tmp_path / "model")
    new_words = [stem + "mmessalle" for stem in STEMS]
    expected = [" ".join(theirs.viterbi_segment(word, addcount=0)[0]) for word in new_words]
    assert oksa("segment", "-m", tmp_path / "model", text="\n".join(new_words)).splitlines() == expected

    oksa("train-segmenter", folder / "words", "-o", tmp_path / "model", "--save-segmentation", tmp_path / "ours")
    ours = morfessor.BaselineModel()
    ours.load_segmentations(io.read_segmentation_file(str(tmp_path / "ours")))
    assert ours.get_cost() == pytest.approx(theirs.get_cost(), rel=0.01)


def test_bad_input_is_named_and_writes_nothing(oksa, folder, tmp_path):
    train = ["train-segmenter", "-", "-o", tmp_path / "model"]
    assert ":2: " in oksa(*train, text="3 talo\ntalo 3\n", status=1)
    assert "has no words" in oksa(*train, text="\n", status=1)
    oksa(*train, "--method", "morfessor", status=2)
    assert not (tmp_path / "model").exists()
    assert "is not CoNLL-U" in oksa("segment", "-m", folder / "model", "--output", "conllu", text="a b", status=1)
    assert "lemmas" in oksa("lemmas", "-m", folder / "model", text="a", status=1)


def test_rare_words_are_replaced(oksa):
    text = "die Katzen und\ndie laufen und\n"
    assert oksa("cluster", "-", "--replace", "signatures", text=text) == "die CUNK_en und\ndie UNK_en und\n"
    paths = {
        word: bits for bits, word, _ in map(str.split, oksa("cluster", "-", "--classes", "3", text=text).splitlines())
    }
    assert paths["Katzen"] == paths["laufen"] != paths["die"]
    assert (
        oksa("cluster", "-", "--classes", "3", "--replace", "clusters", text=text).count(f"UNK_{paths['Katzen']}") == 2
    )
