"""Ten folds of the Amharic treebank."""

from typing import Any

from bench.studies.lab import Lab, with_error
from bench.table import Table

METRICS = ["Words", "UAS", "LAS", "MLAS", "BLEX"]

# From the study's table 1 and its text.
STUDY = [
    ["Study: UDPipe, gold words and tags", "", "95.2", "83.8", "76.3", "79.0"],
    ["Study: the same with fastText vectors", "", "", "85.3", "", ""],
    ["Study: jPTDP, gold words", "", "92.4", "79.7", "69.8", "73.8"],
    ["Study: UUParser, gold words", "", "92.0", "79.5", "70.3", "73.7"],
    ["Study: raw text", "about 80", "", "42 to 62", "", ""],
]


def amharic(lab: Lab) -> Table:
    parts = [lab.data(f"ud/am-{part}.conllu") for part in ("train", "dev", "test")]

    def folds(*options: str) -> Any:
        return lab.json("cross-validate", *parts, "--folds", "10", "--language", "am", "--threads", "1", *options)

    def row(name: str, scores: Any) -> list[str]:
        return [name, *(with_error(scores[metric]["mean"], scores[metric]["standard_error"]) for metric in METRICS)]

    given = folds("--stages", "morphs,tree", "--features", "default,lemma,upos,feats")
    whole = folds("--epochs", "38.6")  # About 300,000 words.
    rows = [
        row("Gold words and tags", given["words"]),
        row("Gold words", whole["words"]),
        row("Raw text", whole["text"]),
    ]
    return Table(
        "Mean F1 and its standard error. The first row is on the full schedule, and the next two on 39 passes.",
        ["Input", *METRICS],
        rows + STUDY,
    )
