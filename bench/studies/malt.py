"""The thesis's experiment with its own parser, on the files that `oksa segment` writes."""

import shutil
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.measure import run
from bench.studies import conllu
from bench.studies.lab import Lab
from bench.studies.thesis import CONFIGURATIONS, HEADER, LANGUAGES, Treebank, beside
from bench.table import Table

# The thesis's choice for each language, that system's own feature model, and the words that it may link next.
SETTINGS = {
    "tr": (["-a", "covnonproj", "-nv", "none"], "CovingtonNonProjective", ["Left[0]", "Right[0]"]),
    "hu": (["-a", "stacklazy"], "StackSwap", ["Stack[1]", "Stack[0]"]),
}


def jars(lab: Lab) -> Path:
    pom = Path(__file__).with_name("maltparser.xml")
    return lab.step(
        lambda folder: run("mvn", "-B", "-q", "-f", pom, "dependency:copy-dependencies", f"-DoutputDirectory={folder}"),
        pom,
    )


def feature_model(lab: Lab, language: str, has_morphology: bool) -> Path:
    _, name, places = SETTINGS[language]
    with zipfile.ZipFile(next(jars(lab).glob("maltparser-*.jar"))) as jar:
        default = jar.read(f"appdata/features/liblinear/conllx/{name}.xml").decode()
    added = "".join(
        rf"<feature>InputColumn(LEMMA, {place})</feature><feature>Split(InputColumn(FEATS, {place}),\|)</feature>"
        for place in places
        if has_morphology
    )
    return lab.file(default.replace("</featuremodel>", f"{added}</featuremodel>"))


def parse(lab: Lab, language: str, train: Path, test: Path, features: Path) -> Path:
    options = SETTINGS[language][0]

    def make(result: Path) -> None:
        print("maltparser", *options, file=sys.stderr)
        with TemporaryDirectory(prefix="oksa-malt-") as folder:
            malt = [
                "java",
                "-XX:+UseSerialGC",
                "-cp",
                f"{jars(lab)}/*",
                "org.maltparser.Malt",
                "-w",
                folder,
                "-c",
                "model",
            ]
            run(*malt, "-m", "learn", "-i", train, "-F", shutil.copy(features, f"{folder}/features.xml"), *options)
            run(*malt, "-m", "parse", "-i", test, "-o", result)

    return lab.step(make, "maltparser", train, test, features, *options)


def las(lab: Lab, language: str, name: str) -> float:
    treebank = Treebank.gold(lab, language).for_configuration(name)

    def prepare(part: Path) -> Path:
        if "UF" in name:
            segmenter = lab.written(
                "-o", "train-segmenter", treebank.word_list, "--method", "baseline", "--language", language
            )
            part = lab.output("segment", "-m", segmenter, "--output", "conllu", "--scheme", "F-C", part)
        # MaltParser's feature models read the fifth column.
        return lab.file(conllu.text((word._replace(xpos=word.upos) for word in words) for words in conllu.read(part)))

    features = feature_model(lab, language, "NF" not in name)
    parsed = parse(lab, language, prepare(treebank.train), prepare(treebank.test), features)
    # `oksa eval` refuses a sentence with two roots, which MaltParser may give.
    right = [
        gold.head == found.head and gold.deprel.partition(":")[0] == found.deprel.partition(":")[0]
        for sentences in zip(conllu.read(treebank.test), conllu.read(parsed), strict=True)
        for gold, found in zip(*sentences, strict=True)
    ]
    return sum(right) / len(right)


def maltparser(lab: Lab) -> Table:
    def row(name: str) -> list[str]:
        return [name, *beside([las(lab, language, name) for language in LANGUAGES], CONFIGURATIONS[name])]

    before, after = row("NF+NL+PP"), row("UF+UL+PP (F-C)")
    gains = (f"**{float(new) - float(old):+.1f}**" for old, new in zip(before[1:], after[1:], strict=True))
    return Table("Test LAS of MaltParser 1.9.2.", ["Configuration", *HEADER], [before, after, ["**Gain**", *gains]])
