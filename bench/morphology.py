"""Measures the morphology toolkit beside Morfessor, and writes the tables into docs/morphology.md."""

import json
import re
import subprocess
from collections import Counter
from functools import partial
from itertools import accumulate
from pathlib import Path
from statistics import median

from bench import conllu, voikko
from bench.conllu import FORM, LEMMA
from bench.measure import ROOT, Argument, cpu_seconds, run, significant
from bench.page import Parts, write_page
from bench.setting import Setting
from bench.table import Table

MARKS = {"fi": "#", "et": "_"}  # Estonian's `=` is before a suffix, and so is only dropped.


def read(setting: Setting, name: str) -> str:
    return setting.data(name).read_text(encoding="utf-8")


def raw_words(setting: Setting, language: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", read(setting, f"raw/{language}.txt").lower())


def seconds(setting: Setting, *arguments: Argument) -> float:
    job = partial(run, setting.oksa, *arguments, keep_output=False)
    return median(cpu_seconds(job) for _ in range(setting.rounds))


def boundary_f(setting: Setting, gold: Path, output: str) -> str:
    scores = run(setting.oksa, "eval-segmenter", "--json", gold, setting.file("system", [output]))
    return f"{100 * json.loads(scores)['f1']:.1f}"


def segment(setting: Setting, words: Path, *training: Argument) -> str:
    run(setting.oksa, "train-segmenter", "-o", setting.folder / "model", *training)
    return run(setting.oksa, "segment", "-m", setting.folder / "model", words)


def accuracy(setting: Setting) -> Table:
    rows = []
    for label, annotated in [("none", 0), ("1,000", 1000), ("all", None)]:
        for language in ["hu", "cs"]:
            train = read(setting, f"segmentation/{language}-train.txt").splitlines()
            test = setting.data(f"segmentation/{language}-test.txt")
            unseen = setting.file("unseen", (line.split()[0] for line in test.read_text("utf-8").splitlines()))
            training: list[Argument] = [setting.file("words", (line.split()[0] for line in train))]
            if annotated != 0:
                training += ["--annotations", setting.file("gold", train[:annotated])]
            methods = [[], ["--method", "baseline"], ["--method", "flatcat"]]
            outputs = [segment(setting, unseen, *training, *method) for method in methods]
            rows.append([f"{language}, {label}", *(boundary_f(setting, test, output) for output in outputs)])
    caption = "Boundary F on the test words, after training on the training words with default options."
    return Table(caption, ["Language, annotated words", "`boundaries`", "`baseline`", "`flatcat`"], rows)


def cost_and_seconds(*command: Argument) -> tuple[float, float]:
    """The last cost that a trainer reports, and its time."""
    log: list[bytes] = []
    taken = cpu_seconds(lambda: log.append(subprocess.run(command, capture_output=True, check=True).stderr))
    return float(re.findall(rb"[Cc]ost:? ([\d.]+\d)", log[0])[-1]), taken


def agreement(first: str, second: str) -> str:
    same = [mine == theirs for mine, theirs in zip(first.splitlines(), second.splitlines(), strict=True)]
    return f"{100 * sum(same) / len(same):.2f}%"


def against_morfessor(setting: Setting) -> Table:
    morfessor = Path(run(ROOT / "scripts/python-tools").strip()) / "morfessor"
    words, model = setting.data("wordlists/fi.txt"), setting.folder / "model"
    theirs, ours = setting.folder / "theirs", setting.folder / "ours"
    their_cost, their_training = cost_and_seconds(morfessor, "--traindata-list", "-t", words, "-r", "1", "-S", theirs)
    train: list[Argument] = ["train-segmenter", words, "-o", model, "--method"]
    cost, _ = cost_and_seconds(setting.oksa, *train, "baseline", "--save-segmentation", ours)
    tokens = raw_words(setting, "fi")[:200_000]
    text = setting.file("text", tokens)
    whole, loading = (
        cpu_seconds(partial(run, morfessor, "-L", theirs, "-T", file)) for file in (text, setting.file("empty", []))
    )
    their_speed = len(tokens) / (whole - loading)
    rows = [["Morfessor 2.0.6", f"{significant(their_training)} s", significant(their_speed)]]
    for method in ["baseline", "boundaries"]:
        training = seconds(setting, *train, method)
        speed = len(tokens) / seconds(setting, "segment", "-m", model, text)
        trained = f"{significant(training)} s ({their_training / training:.0f}×)"
        rows.append([f"`{method}`", trained, f"{significant(speed)} ({speed / their_speed:.0f}×)"])
    types = setting.file("types", sorted(set(tokens))[::5])
    same = [agreement(segment(setting, types, cut), run(morfessor, "-L", cut, "-T", types)) for cut in (theirs, ours)]
    caption = (
        f"Finnish, by CPU time. Baseline's cost differs from Morfessor's by {100 * (cost / their_cost - 1):+.2f}%. "
        f"From Morfessor's saved segmentation the two cut {same[0]} of a text's word types alike, and from Oksa's "
        f"{same[1]}. Oksa's times are of the whole process; Morfessor's segmenting leaves its loading out."
    )
    return Table(caption, ["Segmenter", "Training on 50,000 types", "Words segmented a second"], rows)


def scaling(setting: Setting) -> Table:
    def row(label: str, *arguments: Argument) -> list[str]:
        return [label, significant(cpu_seconds(partial(run, setting.oksa, *arguments, keep_output=False)))]

    types = Counter(word for language in ["fi", "hu", "tr", "de"] for word in raw_words(setting, language))
    rows = []
    for stride in [10, 1]:
        words = [word for word, _ in types.most_common(300_000)][::stride]
        call: list[Argument] = ["train-segmenter", setting.file("words", words), "-o", setting.folder / "model"]
        rows.append(row(f"`train-segmenter`, {len(words):,} types", *call))
    for size in [100_000, 1_000_000]:
        tokens = re.findall(r"\w+|\S", read(setting, "raw/hu.txt"))[:size]
        call = ["cluster", setting.file("text", tokens), "--classes", "1000"]
        rows.append(row(f"`cluster --classes 1000`, {len(tokens):,} Hungarian words", *call))
    return Table("Each runs on one thread.", ["Job", "CPU seconds"], rows)


def without_marks(lemma: str, form: str) -> str:
    return re.sub("(?<=.)#(?=.)", "", lemma) if "#" not in form else lemma


def lemmas(setting: Setting) -> Table:
    rows = []
    for language in ["fi", "tr"]:
        model = setting.model(language)
        test = conllu.words(read(setting, f"ud/{language}-test.conllu"))
        words = [word for word in test if word[LEMMA] != "_" and " " not in word[FORM]]
        listed = run(setting.oksa, "lemmas", "-m", model, setting.file("forms", (word[FORM] for word in words)))
        found = [line.split("\t")[1:] for line in listed.splitlines()]
        gold = [without_marks(word[LEMMA], word[FORM]) for word in words]
        hits = [sum(lemma in ranked[:top] for lemma, ranked in zip(gold, found, strict=True)) for top in (1, 3)]
        parse: list[Argument] = ["parse", "-m", model, "--threads", "1"]
        sentences = run(setting.oksa, *parse, "--output", "horizontal", setting.data(f"raw/{language}.txt"))
        text = setting.file("text", sentences.splitlines()[::3])
        speed = seconds(setting, *parse, "--input", "horizontal", text) / seconds(setting, "lemmas", "-m", model, text)
        rows.append([language, *(f"{100 * count / len(words):.1f}" for count in hits), f"{speed:.1f}×"])
    caption = (
        "The share of test words whose lemma, less its compound marks, is listed. "
        "Speed is by CPU time, on a third of the raw text's sentences, tokenised."
    )
    return Table(caption, ["Language", "First", "Among three", "Speed, against parsing"], rows)


def mark_places(lemma: str, mark: str) -> set[int]:
    """Counted without hyphens, which a mark may stand for."""
    return set(accumulate(len(part) for part in re.sub("[-=]", "", lemma).strip(mark).split(mark)[:-1]))


def parts(setting: Setting) -> Table:
    rows = []
    for language, mark in MARKS.items():
        test = setting.data(f"ud/{language}-test.conllu")
        parsed = run(setting.oksa, "parse", "-m", setting.model(language), "--threads", "1", "--input", "conllu", test)
        gold, found = (
            [mark_places(word[LEMMA], mark) for word in conllu.words(text)]
            for text in (test.read_text("utf-8"), parsed)
        )
        right = sum(len(first & second) for first, second in zip(gold, found, strict=True))
        rows.append([language, f"{200 * right / sum(map(len, gold + found)):.1f}"])
    caption = "The boundaries between parts in the parsed lemmas of the test words."
    return Table(caption, ["Language", "Boundary F"], rows)


def compounds_of_test_words(setting: Setting) -> dict[str, list[str]]:
    """The words that start with their lemma's first parts, cut there."""
    compounds = {}
    for row in conllu.words(read(setting, "ud/fi-test.conllu")):
        *modifiers, _ = row[LEMMA].lower().split("#")
        word, length = row[FORM].lower(), sum(map(len, modifiers))
        if word.isalpha() and word.startswith("".join(modifiers)) and length < len(word):
            compounds[word] = [*modifiers, word[length:]]
    return compounds


def from_voikko(setting: Setting) -> Table:
    run(ROOT / "scripts/require", "voikkospell=libvoikko-dev", "/usr/lib/voikko=voikko-fi")
    gold = compounds_of_test_words(setting)
    listed = {line.split()[-1] for line in read(setting, "wordlists/fi.txt").splitlines()}
    known = voikko.annotate(sorted(listed | set(raw_words(setting, "fi"))))
    training: list[Argument] = ["--annotations", setting.file("annotations", [voikko.to_annotations(known)])]
    whole = {word: [word] for word in gold}
    outputs = {
        "Voikko's list alone": voikko.to_annotations({word: known.get(word, [word]) for word in gold}),
        "The list, compiled": segment(setting, setting.file("unseen", gold), setting.file("words", known), *training),
        "Voikko itself": voikko.to_annotations(whole | voikko.annotate(gold)),
    }
    test = setting.file("test", [voikko.to_annotations(gold)])
    caption = f"Compound boundaries in the Finnish test word types, from Voikko's analyses of {len(known):,} words."
    rows = [[name, boundary_f(setting, test, output)] for name, output in outputs.items()]
    return Table(caption, ["Segmenter", "Boundary F"], rows)


PARTS: Parts = {
    "accuracy": accuracy,
    "voikko": from_voikko,
    "morfessor": against_morfessor,
    "scaling": scaling,
    "lemmas": lemmas,
    "parts": parts,
}

if __name__ == "__main__":
    write_page("python3 -m bench.morphology", __doc__, "morphology.md", PARTS)
