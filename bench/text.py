"""Measures what careless typing costs, and how far --confidence can be trusted, for docs/text.md."""

from collections import defaultdict
from collections.abc import Callable
from itertools import groupby

from bench import conllu
from bench.conllu import FORM, HEAD, ID, MISC, UPOS, Row
from bench.measure import run
from bench.page import Parts, write_page
from bench.setting import Setting
from bench.table import Table

LANGUAGES = ["fi", "tr", "de", "hu", "et", "kk", "ug", "am"]
CASELESS = ["ug", "am"]
BINS = 10

type Retyping = Callable[[list[Row], str], list[Row]]  # Of a sentence in a language.
type Guess = tuple[float, bool]  # A confidence, and whether it was right.


def recased(change: Callable[[str], str], turkish: tuple[str, str]) -> Retyping:
    def retype(sentence: list[Row], language: str) -> list[Row]:
        table = str.maketrans(*turkish) if language == "tr" else {}
        return [[row[ID], change(row[FORM].translate(table)), *row[FORM + 1 :]] for row in sentence]

    return retype


def without_final_punctuation(sentence: list[Row], _language: str) -> list[Row]:
    last = sentence[-1]
    is_needed = len(sentence) == 1 or any(last[ID] in (row[HEAD], row[ID].partition("-")[2]) for row in sentence)
    return sentence[:-1] if last[UPOS] == "PUNCT" and not is_needed else sentence


def las(setting: Setting, language: str, gold: list[list[Row]]) -> float:
    text = setting.file("text", map(conllu.text_of, gold))
    parsed = run(setting.oksa, "parse", "-m", setting.model(language), "--threads", "1", "--input", "lines", text)
    wanted = setting.file("gold", ("".join("\t".join(row) + "\n" for row in rows) for rows in gold))
    return setting.scores(wanted, parsed)["LAS"]


def typing(setting: Setting) -> Table:
    casings = [recased(str.upper, ("i", "İ")), recased(str.lower, ("İI", "iı"))]
    rows = []
    for language in LANGUAGES:
        gold = conllu.sentences(setting.data(f"ud/{language}-dev.conllu").read_text("utf-8"))
        clean = las(setting, language, gold)
        row = [language, f"{clean:.1f}"]
        for retype in [*casings, without_final_punctuation]:
            if retype in casings and language in CASELESS:
                row.append("")
            else:
                row.append(f"{las(setting, language, [retype(rows, language) for rows in gold]) - clean:+.1f}")
        rows.append(row)
    caption = (
        "LAS on dev, from untokenised sentences, and its change when they are retyped. A final mark is nearly always "
        "attached rightly, so part of the last column is only that it no longer counts."
    )
    return Table(caption, ["Language", "As written", "ALL CAPS", "no capitals", "No final punctuation"], rows)


def calibration_error(guesses: list[Guess]) -> float:
    gaps: dict[int, float] = defaultdict(float)
    for confidence, is_right in guesses:
        gaps[min(int(confidence * BINS), BINS - 1)] += confidence - is_right
    return sum(map(abs, gaps.values())) / len(guesses)


def area_under_roc(guesses: list[Guess]) -> float:
    """The chance that an error has less confidence than a right answer. A tie counts half."""
    pairs, errors = 0.0, 0
    for _, tied in groupby(sorted(guesses), key=lambda guess: guess[0]):
        outcomes = [is_right for _, is_right in tied]
        pairs += outcomes.count(True) * (errors + outcomes.count(False) / 2)
        errors += outcomes.count(False)
    return pairs / (errors * (len(guesses) - errors))


def confidence(setting: Setting) -> Table:
    rows = []
    for language in LANGUAGES:
        test = setting.data(f"ud/{language}-test.conllu")
        options = ["--threads", "1", "--input", "conllu", "--confidence"]
        found = conllu.words(run(setting.oksa, "parse", "-m", setting.model(language), *options, test))
        row = [language]
        for column, name in [(UPOS, "UposConfidence="), (HEAD, "HeadConfidence=")]:
            guesses = [
                (float(word[MISC].partition(name)[2].partition("|")[0]), word[column] == gold[column])
                for word, gold in zip(found, conllu.words(test.read_text("utf-8")), strict=True)
            ]
            row += [f"{calibration_error(guesses):.3f}", f"{area_under_roc(guesses):.2f}"]
        rows.append(row)
    caption = (
        f"On the test words, from the two digits that CoNLL-U output has. ECE is the expected calibration error over "
        f"{BINS} equal bins, and AUROC is for finding the errors."
    )
    return Table(caption, ["Language", "UPOS ECE", "UPOS AUROC", "Head ECE", "Head AUROC"], rows)


PARTS: Parts = {"typing": typing, "confidence": confidence}

if __name__ == "__main__":
    write_page("python3 -m bench.text", __doc__, "text.md", PARTS)
