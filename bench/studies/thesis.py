"""The thesis's experiments on unsupervised morphs as features, with Oksa's parsers."""

from dataclasses import dataclass
from pathlib import Path

from bench.measure import Argument
from bench.studies import conllu
from bench.studies.lab import Lab, percent, short_schedule
from bench.table import Table

LANGUAGES = ("tr", "hu")
HEADER = ["tr", "Thesis", "hu", "Thesis"]

# Test LAS with MaltParser, from the thesis's tables 5.6 and 5.7.
CONFIGURATIONS = {
    "NF+NL+PP": (46.2, 48.8),
    "UF+UL+PP (C-F)": (51.1, 60.8),
    "UF+UL+PP (F-C)": (51.9, 62.4),
    "UF+UL+PP (M)": (52.1, 62.6),
    "SF+SL+PP": (62.5, 56.9),
    "NF+NL+GP": (52.7, 63.8),
    "UF+UL+GP (V)": (55.6, 65.5),
    "UF+UL+GP (N)": (57.6, 70.3),
    "UF+UL+GP (C-F)": (57.8, 69.1),
    "UF+UL+GP (F-C)": (58.3, 71.2),
    "UF+UL+GP (M)": (58.5, 71.2),
    "UF+NL+GP": (57.1, 68.9),
    "UF+GL+GP": (58.2, 69.4),
    "GF+NL+GP": (61.2, 75.2),
    "GF+GL+GP": (62.0, 75.9),
}
FEATURES = {"UF": "suffixes", "UL": "roots", "SF": "feats", "SL": "lemma", "GF": "feats", "GL": "lemma"}

# Dev LAS of NF+NL+GP with MaltParser and liblinear, from its tables 5.1 and 5.2.
SYSTEMS = {
    "nivreeager": (52.8, 64.8),
    "nivrestandard": (52.5, 63.0),
    "covproj": (52.4, 63.7),
    "covnonproj": (53.4, 65.7),
    "stackproj": (52.5, 63.8),
    "stackeager": (52.7, 64.5),
    "stacklazy": (52.7, 66.0),
    "planar": (51.9, 63.9),
    "2planar": (51.7, 64.6),
    "link2": ("", ""),
    "archybrid": ("", ""),
    "graph": ("", ""),
}


@dataclass(frozen=True)
class Treebank:
    lab: Lab
    language: str
    train: Path
    dev: Path
    test: Path

    @staticmethod
    def gold(lab: Lab, language: str) -> Treebank:
        return Treebank(
            lab, language, *(lab.data(f"ud-2.1/{language}-{part}.conllu") for part in ("train", "dev", "test"))
        )

    @property
    def word_list(self) -> Path:
        return self.lab.data(f"wordlists/{self.language}.txt")

    def model(self, *options: Argument) -> Path:
        return self.lab.train(self.train, self.dev, "--language", self.language, *options)

    def supervised_model(self) -> Path:
        return self.model("--stages", "morphs,tags,lemmas,tree", "--wordlist", self.word_list)

    def tagged(self) -> Treebank:
        """With predicted lemmas, tags and features, and the gold trees."""
        model = self.supervised_model()
        parts = (self.lab.parse(model, part, "--keep", "head,deprel") for part in (self.train, self.dev, self.test))
        return Treebank(self.lab, self.language, *parts)

    def without_morphology(self) -> Treebank:
        def strip(part: Path) -> Path:
            bare = ((word._replace(lemma="_", xpos="_", feats="_") for word in words) for words in conllu.read(part))
            return self.lab.file(conllu.text(bare))

        return Treebank(self.lab, self.language, *map(strip, (self.train, self.dev, self.test)))

    def for_configuration(self, name: str) -> Treebank:
        return self.tagged() if "PP" in name else self


def beside(ours: list[float], theirs: tuple[object, object]) -> list[str]:
    return [cell for mine, other in zip(ours, theirs, strict=True) for cell in (percent(mine), str(other))]


def morphology(lab: Lab) -> Table:
    def none(gold: Treebank, parser: str) -> Path:
        return gold.without_morphology().model(
            "--parser", parser, "--stages", "tags,tree", "--features", "forms,shapes"
        )

    def unsupervised(gold: Treebank, parser: str) -> Path:
        stages = ["--stages", "morphs,tags,tree"]
        return gold.without_morphology().model("--parser", parser, *stages, "--wordlist", gold.word_list)

    def given(gold: Treebank, parser: str) -> Path:
        return gold.model("--parser", parser, "--stages", "tree", "--features", "forms,shapes,lemma,upos,feats")

    runs = [
        ("None", "graph", none, "NF+NL+PP"),
        ("Unsupervised", "graph", unsupervised, "UF+UL+PP (M)"),
        ("Unsupervised", "stacklazy", unsupervised, "UF+UL+PP (M)"),
        ("Supervised", "graph", lambda gold, _: gold.supervised_model(), "SF+SL+PP"),
        ("Gold", "graph", given, "GF+GL+GP"),
    ]
    treebanks = [Treebank.gold(lab, language) for language in LANGUAGES]
    rows = [
        [
            name,
            f"`{parser}`",
            *beside([lab.las(train(gold, parser), gold.test) for gold in treebanks], CONFIGURATIONS[like]),
        ]
        for name, parser, train, like in runs
    ]
    return Table("Test LAS, on the full schedule.", ["Morphology", "Parser", *HEADER], rows)


def configured_model(treebank: Treebank, name: str, parser: str = "graph") -> Path:
    parts, _, scheme = name.partition(" ")
    features = ["forms", "shapes", "upos", *(FEATURES[part] for part in parts.split("+") if part in FEATURES)]
    options: list[Argument] = ["--parser", parser, "--features", ",".join(features), *short_schedule(treebank.train)]
    if "UF" not in parts:
        return treebank.model(*options, "--stages", "tree")
    options += ["--scheme", scheme.strip("()") or "F-C", "--wordlist", treebank.word_list]
    return treebank.model(*options, "--stages", "morphs,tree")


def configurations(lab: Lab) -> Table:
    def las(language: str, name: str) -> float:
        treebank = Treebank.gold(lab, language).for_configuration(name)
        return lab.las(configured_model(treebank, name), treebank.test)

    rows = [
        [name, *beside([las(language, name) for language in LANGUAGES], theirs)]
        for name, theirs in CONFIGURATIONS.items()
    ]
    return Table("Test LAS of the graph parser, on the short schedule.", ["Configuration", *HEADER], rows)


def systems(lab: Lab) -> Table:
    treebanks = [Treebank.gold(lab, language) for language in LANGUAGES]
    rows = [
        [
            f"`{name}`",
            *beside([lab.las(configured_model(gold, "NF+NL+GP", name), gold.dev) for gold in treebanks], theirs),
        ]
        for name, theirs in SYSTEMS.items()
    ]
    return Table("Dev LAS of NF+NL+GP, on the short schedule.", ["Parser", *HEADER], rows)
