"""Scores the shipped models, for their card."""

from bench import conllu
from bench.measure import run
from bench.page import Parts, write_page
from bench.setting import Setting
from bench.table import Table

MODELS = ["fi", "et", "hu", "tr", "ug", "kk", "am", "de", "fi-nano"]
METRICS = ["Words", "Sentences", "UPOS", "XPOS", "UFeats", "Lemmas", "UAS", "LAS", "MLAS", "BLEX"]


def scores(setting: Setting) -> Table:
    rows = []
    for name in MODELS:
        model, gold = setting.model(name), setting.data(f"ud/{name.removesuffix('-nano')}-test.conllu")
        text = setting.file("text", map(conllu.text_of, conllu.sentences(gold.read_text("utf-8"))))
        found = setting.scores(gold, run(setting.oksa, "parse", "-m", model, text))
        size = f"{model.stat().st_size / 1e6:.2f}"
        rows.append([name, size, *(f"{found[metric]:.1f}" for metric in METRICS)])
    caption = "F1 by the CoNLL 2018 metrics. Each test set is parsed as one paragraph of raw text."
    return Table(caption, ["Model", "MB", *METRICS], rows)


PARTS: Parts = {"scores": scores}

if __name__ == "__main__":
    write_page("python3 -m bench.accuracy", __doc__, "../models/README.md", PARTS)
