"""Unsupervised and rule-based segmenters, and their vote, against gold boundaries."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from bench.measure import ROOT, run
from bench.studies import conllu
from bench.studies.lab import Lab, percent
from bench.table import Table
from bench.voikko import annotate, to_annotations

type Cuts = Mapping[str, frozenset[int]]  # By word.

METHODS = {"Baseline": "baseline", "FlatCat": "flatcat", "`boundaries`": "boundaries"}
STUDY = {"Baseline": "53.9", "FlatCat": "54.0", "Voikko": "43.8"}


def cuts_of(morphs: Sequence[str]) -> frozenset[int]:
    return frozenset(accumulate(map(len, morphs[:-1])))


def compounds(treebank: Path) -> Cuts:
    """The compounds of plain letters whose lemma, up to its last mark, spells the start of the form."""
    found = {}
    for sentence in conllu.read(treebank):
        for word in sentence:
            form, parts = word.form.lower(), word.lemma.lower().split("#")
            start = "".join(parts[:-1])
            if start and form.isalpha() and form.startswith(start) and form != start:
                found[form] = cuts_of(parts)
    return found


def annotations(path: Path) -> Cuts:
    return {word: cuts_of(morphs) for word, *morphs in map(str.split, path.read_text("utf-8-sig").strip().split("\n"))}


def learned(lab: Lab, word_list: Path, method: str, words: Sequence[str]) -> Cuts:
    model = lab.written("-o", "train-segmenter", word_list, "--method", method)
    lines = lab.output("segment", "-m", model, lab.file("\n".join(words))).read_text("utf-8").splitlines()
    return {word: cuts_of(line.split()) for word, line in zip(words, lines, strict=True)}


def voikko(words: Sequence[str]) -> Cuts:
    """The parts of each word's first analysis. A word that Voikko does not know stays whole."""
    run(ROOT / "scripts/require", "voikkospell=libvoikko-dev", "/usr/lib/voikko=voikko-fi")
    known = annotate(words)
    return {word: cuts_of(known.get(word, [word])) for word in words}


def vote(voters: Sequence[Cuts]) -> Cuts:
    counts = {word: Counter(cut for voter in voters for cut in voter[word]) for word in voters[0]}
    return {word: frozenset(cut for cut in votes if 2 * votes[cut] > len(voters)) for word, votes in counts.items()}


def score(lab: Lab, gold: Cuts, found: Cuts) -> str:
    def file(cuts: Cuts) -> Path:
        morphs = {word: [word[start:end] for start, end in pairwise([0, *sorted(cuts[word]), None])] for word in cuts}
        return lab.file(to_annotations(morphs))

    scores = lab.json("eval-segmenter", file(gold), file(found))
    return f"{percent(scores['f1'])} ({100 * scores['precision']:.0f}, {100 * scores['recall']:.0f})"


def segmenters(lab: Lab) -> Table:
    def column(gold: Cuts, word_list: Path, is_finnish: bool = False) -> dict[str, str]:
        found = {name: learned(lab, word_list, method, list(gold)) for name, method in METHODS.items()}
        if is_finnish:
            found["Voikko"] = voikko(list(gold))
        found["Vote"] = vote([found["Baseline"], found["FlatCat"], found["Voikko" if is_finnish else "`boundaries`"]])
        return {name: score(lab, gold, cuts) for name, cuts in found.items()}

    finnish = compounds(lab.data("ud/fi-test.conllu"))
    columns = [column(finnish, lab.data("wordlists/fi.txt"), is_finnish=True)]
    for language in ("hu", "cs"):
        words = lab.file("\n".join(annotations(lab.data(f"segmentation/{language}-train.txt"))))
        columns.append(column(annotations(lab.data(f"segmentation/{language}-test.txt")), words))
    return Table(
        f"Boundary F, with precision and recall in brackets. There are {len(finnish):,} Finnish compounds.",
        ["Segmenter", "Finnish compounds", "Hungarian morphs", "Czech morphs", "Study: Finnish morphs"],
        [[name, *(scores.get(name, "") for scores in [*columns, STUDY])] for name in columns[0]],
    )
