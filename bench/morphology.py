"""Measures the morphology toolkit beside Morfessor, and writes the tables into docs/morphology.md."""

import argparse
import json
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.measure import CACHE, ROOT, Argument, median_of, run, significant, time_process
from bench.morphology_voikko import annotate, to_annotations
from bench.table import Table, publish

MORFESSOR = "Morfessor==2.0.6"
MARKS = {"fi": "#", "et": "_"}  # Estonian's `=` is before a suffix, and so is only dropped.


@cache
def morfessor() -> Path:
    prefix = CACHE / "morfessor"
    run(sys.executable, "-m", "venv", prefix)
    run(prefix / "bin/pip", "install", "--quiet", MORFESSOR)
    return prefix / "bin/morfessor"


@dataclass(frozen=True)
class Bench:
    oksa: Path
    data: Path
    models: Path
    folder: Path

    def file(self, name: str, lines: Iterable[str]) -> Path:
        path = self.folder / name
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return path

    def lines(self, name: str) -> list[str]:
        return (self.data / name).read_text(encoding="utf-8").splitlines()

    def seconds(self, *arguments: Argument) -> float:
        return median_of(5, partial(time_process, self.oksa, *arguments))()

    def boundary_f(self, gold: Path, output: str) -> str:
        scores = run(self.oksa, "eval-segmenter", "--json", gold, self.file("system", [output]))
        return f"{100 * json.loads(scores)['f1']:.1f}"

    def segment(self, words: Path, *training: Argument) -> str:
        run(self.oksa, "train-segmenter", "-o", self.folder / "model", *training)
        return run(self.oksa, "segment", "-m", self.folder / "model", words)


def cost_of(*command: Argument) -> tuple[float, float]:
    """The last cost that a trainer reports, and its seconds."""
    start = time.perf_counter()
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return float(re.findall(r"[Cc]ost:? ([\d.]+\d)", log)[-1]), time.perf_counter() - start


def agreement(first: str, second: str) -> str:
    same = [mine == theirs for mine, theirs in zip(first.splitlines(), second.splitlines(), strict=True)]
    return f"{100 * sum(same) / len(same):.2f}%"


def columns(conllu: str) -> list[list[str]]:
    return [line.split("\t") for line in conllu.splitlines() if line.partition("\t")[0].isdigit()]


def without_marks(lemma: str, form: str, marks: str) -> str:
    return re.sub(f"(?<=.)[{marks}](?=.)", "", lemma) if not set(marks) & set(form) else lemma


def mark_places(lemma: str, mark: str) -> set[int]:
    """Counted without hyphens, which a mark may stand for."""
    return set(accumulate(len(part) for part in re.sub("[-=]", "", lemma).strip(mark).split(mark)[:-1]))


def accuracy(bench: Bench) -> Table:
    rows = []
    for label, annotated in [("none", 0), ("1,000", 1000), ("all", None)]:
        for language in ["hu", "cs"]:
            train, test = (bench.lines(f"segmentation/{language}-{part}.txt") for part in ["train", "test"])
            words = bench.file("words", (line.split()[0] for line in train))
            unseen = bench.file("unseen", (line.split()[0] for line in test))
            options: list[Argument] = ["--annotations", bench.file("gold", train[:annotated])] if annotated != 0 else []
            methods = [[], ["--method", "baseline"], ["--method", "flatcat"]]
            outputs = [bench.segment(unseen, words, *options, *method) for method in methods]
            rows.append([f"{language}, {label}", *(bench.boundary_f(bench.file("test", test), out) for out in outputs)])
    caption = "Boundary F on the test words, after training on the training words with default options."
    return Table(caption, ["Language, annotated words", "`boundaries`", "`baseline`", "`flatcat`"], rows)


def against_morfessor(bench: Bench) -> Table:
    words, model, theirs, ours = bench.data / "wordlists/fi.txt", *(bench.folder / name for name in "abc")
    their_cost, their_seconds = cost_of(morfessor(), "--traindata-list", "-t", words, "-r", "1", "-S", theirs)
    baseline: list[Argument] = ["train-segmenter", words, "-o", model, "--method", "baseline"]
    cost, _ = cost_of(bench.oksa, *baseline, "--save-segmentation", ours)
    tokens = re.findall(r"[^\W\d_]+", "\n".join(bench.lines("raw/fi.txt")).lower())[:200_000]
    text, empty = bench.file("text", tokens), bench.file("empty", [])
    their_segmenting = time_process(morfessor(), "-L", theirs, "-T", text) - time_process(
        morfessor(), "-L", theirs, "-T", empty
    )
    rows = [["Morfessor 2.0.6", f"{significant(their_seconds)} s", significant(len(tokens) / their_segmenting)]]
    for method in ["baseline", "boundaries"]:
        training = bench.seconds("train-segmenter", words, "-o", model, "--method", method)
        segmenting = bench.seconds("segment", "-m", model, text)
        speed = f"{significant(len(tokens) / segmenting)} ({their_segmenting / segmenting:.0f}×)"
        rows.append([f"`{method}`", f"{significant(training)} s ({their_seconds / training:.0f}×)", speed])
    types = bench.file("types", sorted(set(tokens))[::5])
    same = [agreement(bench.segment(types, file), run(morfessor(), "-L", file, "-T", types)) for file in (theirs, ours)]
    caption = (
        f"Finnish. Oksa's cost differs from Morfessor's by {100 * (cost / their_cost - 1):+.2f}%. From Morfessor's "
        f"saved segmentation the two cut {same[0]} of word types alike, and from Oksa's {same[1]}. "
        "Oksa's times are of the whole process; Morfessor's segmenting leaves its loading out."
    )
    return Table(caption, ["", "Training on 50,000 types", "Words segmented a second"], rows)


def scaling(bench: Bench) -> Table:
    types = Counter(word for language in ["fi", "hu", "tr", "de"] for word in " ".join(bench.lines(f"raw/{language}.txt")).lower().split() if word.isalpha())
    rows = []
    for size in [30_000, 300_000]:
        words = bench.file("words", (word for word, _ in types.most_common(size)))
        seconds = time_process(bench.oksa, "train-segmenter", words, "-o", bench.folder / "model")
        rows.append([f"`train-segmenter`, {min(size, len(types)):,} types", significant(seconds)])
    tokens = re.findall(r"\w+|\S", "\n".join(bench.lines("raw/hu.txt")))
    for size in [100_000, 1_000_000]:
        seconds = time_process(bench.oksa, "cluster", bench.file("text", tokens[:size]), "--classes", "1000")
        rows.append([f"`cluster --classes 1000`, {min(size, len(tokens)):,} Hungarian words", significant(seconds)])
    return Table("One thread.", ["Job", "Seconds"], rows)


def lemmas(bench: Bench) -> Table:
    rows = []
    for language in ["fi", "tr"]:
        model, test = bench.models / f"{language}.oksa", bench.data / f"ud/{language}-test.conllu"
        words = [word for word in columns(test.read_text("utf-8")) if word[2] != "_" and " " not in word[1]]
        listed = run(bench.oksa, "lemmas", "-m", model, bench.file("forms", (word[1] for word in words)))
        found = [line.replace("-", "").split("\t")[1:] for line in listed.splitlines()]
        gold = [without_marks(word[2], word[1], "#").replace("-", "") for word in words]
        hits = [sum(lemma in ranked[:top] for lemma, ranked in zip(gold, found, strict=True)) for top in (1, 3)]
        sentences = run(bench.oksa, "parse", "-m", model, "--stages", "tokens", "--output", "horizontal", bench.data / f"raw/{language}.txt")
        text = bench.file("text", [sentences])
        parsing = bench.seconds("parse", "-m", model, "--threads", "1", "--input", "horizontal", text)
        speed = parsing / bench.seconds("lemmas", "-m", model, text)
        rows.append([language, *(f"{100 * count / len(words):.1f}" for count in hits), f"{speed:.1f}×"])
    caption = "The share of test words whose lemma, without marks and hyphens, is listed. Speeds are on tokenised raw text."
    return Table(caption, ["Language", "First", "Among three", "Speed, against parsing on one thread"], rows)


def parts(bench: Bench) -> Table:
    rows = []
    for language, mark in MARKS.items():
        test = bench.data / f"ud/{language}-test.conllu"
        parsed = run(bench.oksa, "parse", "-m", bench.models / f"{language}.oksa", "--input", "conllu", test)
        gold, found = ([mark_places(word[2], mark) for word in columns(text)] for text in (test.read_text("utf-8"), parsed))
        right = sum(len(first & second) for first, second in zip(gold, found, strict=True))
        rows.append([language, f"{200 * right / sum(map(len, gold + found)):.1f}"])
    return Table("The boundaries between parts in the parsed lemmas of the test words.", ["Language", "Boundary F"], rows)


def voikko(bench: Bench) -> Table:
    gold = {}
    for _, form, lemma, *_ in columns((bench.data / "ud/fi-test.conllu").read_text("utf-8")):
        *modifiers, _ = lemma.lower().split("#")
        word, length = form.lower(), sum(map(len, modifiers))
        if word.isalpha() and word.startswith("".join(modifiers)) and length < len(word):
            gold[word] = [*modifiers, word[length:]]
    test = bench.file("test", [to_annotations(gold)])
    listed = {line.split()[-1] for line in bench.lines("wordlists/fi.txt")}
    listed |= {word for word in " ".join(bench.lines("raw/fi.txt")).lower().split() if word.isalpha()}
    known = annotate(sorted(listed))
    annotations = bench.file("annotations", [to_annotations(known)])
    compiled = bench.segment(bench.file("unseen", gold), bench.file("words", known), "--annotations", annotations)
    whole = {word: [word] for word in gold}
    outputs = {
        "Voikko's list alone": to_annotations(whole | {word: known[word] for word in gold if word in known}),
        "Voikko's list, compiled": compiled,
        "Voikko itself": to_annotations(whole | annotate(gold)),
    }
    caption = f"Compound boundaries in the Finnish test word types, from Voikko's analyses of {len(known):,} words."
    return Table(caption, ["Segmenter", "Boundary F"], [[name, bench.boundary_f(test, out)] for name, out in outputs.items()])


PARTS: dict[str, Callable[[Bench], Table]] = {
    "accuracy": accuracy,
    "morfessor": against_morfessor,
    "scaling": scaling,
    "lemmas": lemmas,
    "parts": parts,
    "voikko": voikko,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench.morphology", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_DIR", help="holds segmentation/, wordlists/, raw/ and ud/")
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS))
    parser.add_argument("--models", type=Path, default=ROOT / "models", help="the folder of fi, et and tr.oksa")
    parser.add_argument("--no-write", action="store_true", help="only print the tables")
    arguments = parser.parse_args()
    run(ROOT / "scripts/build", "release", "oksa_command")
    with TemporaryDirectory(prefix="oksa-bench-") as folder:
        bench = Bench(ROOT / "build/oksa", arguments.data, arguments.models, Path(folder))
        for name in arguments.only:
            table = PARTS[name](bench)
            print(f"## {name}\n\n{table.markdown()}", flush=True)
            if not arguments.no_write:
                publish(ROOT / "docs/morphology.md", name, table)


if __name__ == "__main__":
    main()
