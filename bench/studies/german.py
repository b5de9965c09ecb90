"""Rare German words as one symbol, as signatures and as clusters."""

from bench.measure import Argument
from bench.studies.lab import Lab, percent, short_schedule
from bench.table import Table

# The features, and the study's tagging accuracy and constituent F: with Lorg, but for signatures with Berkeley.
RUNS = {
    "One symbol": ("forms", "90.8", "71.8"),
    "Signatures": ("forms,signatures", "94.0", "75.1"),
    "Clusters": ("forms,clusters", "94.2", "76.5"),
    "Both": ("forms,signatures,clusters", "94.6", "76.5"),
    "Oksa's default": ("default", "", ""),
}


def german(lab: Lab) -> Table:
    train, dev, test = (lab.data(f"ud/de-{part}.conllu") for part in ("train", "dev", "test"))

    def scores(features: str) -> list[str]:
        stages = "tags,tree" + (",morphs" if features == "default" else "")
        options: list[Argument] = ["--language", "de", "--features", features, *short_schedule(train)]
        if "clusters" in features:
            stages += ",tokens"
            options += ["--raw", lab.data("raw/de.txt"), "--raw-epochs", "0"]
        parsed = lab.parse(lab.train(train, dev, "--stages", stages, *options), test)
        found = lab.json("eval", test, parsed, "--errors", "--train", train)
        apart = found["breakdowns"]["Seen and unseen words"]
        return [percent(score["f1"]) for name in ("UPOS", "LAS") for score in (found[name], apart[f"{name}, unseen"])]

    return Table(
        "Test scores, on the short schedule.",
        ["Rare words", "UPOS", "Unseen", "LAS", "Unseen", "Study: tags", "Study: F"],
        [[name, *scores(features), *theirs] for name, (features, *theirs) in RUNS.items()],
    )
