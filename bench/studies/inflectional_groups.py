"""Turkish parsed as inflectional groups, and as whole words."""

import statistics
from collections.abc import Callable

from bench.studies import conllu
from bench.studies.conllu import Sentence, Word
from bench.studies.lab import Lab, short_schedule, with_error
from bench.table import Table

FOLDS = 10
INSIDE_WORD = "ig"
STUDY = [
    ["Study: count-based, words", "67.1 ± 0.3", "57.8 ± 0.3", "", ""],
    ["Study: count-based, groups", "70.6 ± 0.2", "60.9 ± 0.3", "", ""],
    ["Study: classifier, groups", "75.8", "65.7", "", ""],
]


def word_numbers(groups: Sentence) -> list[int]:
    """The word that each group is in. Both count from 1, and 0 is the root."""
    numbers = [0, 1]
    for group in groups[:-1]:
        numbers.append(numbers[-1] + (group.deprel != INSIDE_WORD))
    return numbers


def as_words(groups: Sentence) -> Sentence:
    """A word has its first group's lemma, its last one's tags and arc, and the features of all."""
    numbers = word_numbers(groups)
    words = []
    for number in range(1, numbers[-1] + 1):
        parts = [group for group, owner in zip(groups, numbers[1:], strict=True) if owner == number]
        feats = "|".join(dict.fromkeys(item for part in parts for item in part.feats.split("|")))
        form = "".join(part.form for part in parts)
        words.append(parts[-1]._replace(form=form, lemma=parts[0].lemma, feats=feats, head=numbers[parts[-1].head]))
    return words


def as_groups(words: Sentence, groups: Sentence) -> Sentence:
    """Each arc lands on the first group of its head."""
    numbers = word_numbers(groups)
    return [words[number - 1]._replace(head=numbers.index(words[number - 1].head)) for number in numbers[1:]]


def marks(gold: Sentence, found: Sentence) -> list[tuple[bool, ...]]:
    """For the last group of each word but punctuation: the head group, and with the label; then the head word."""
    numbers = word_numbers(gold)

    def mark(right: Word, guess: Word) -> tuple[bool, ...]:
        heads = (right.head == guess.head, numbers[right.head] == numbers[guess.head])
        return tuple(value for head in heads for value in (head, head and right.deprel == guess.deprel))

    pairs = zip(gold, found, strict=True)
    return [mark(right, guess) for right, guess in pairs if right.deprel != INSIDE_WORD and right.upos != "PUNCT"]


def groups(lab: Lab) -> Table:
    gold = conllu.read(lab.data("inflectional-groups/tr-web.conllu"))
    schedule = short_schedule(lab.file(conllu.text(gold)))

    def row(name: str, units: list[Sentence], to_groups: Callable[[Sentence, Sentence], Sentence]) -> list[str]:
        options = [
            "--language",
            "tr",
            "--stages",
            "tree",
            "--features",
            "forms,shapes,lemma,upos,xpos,feats",
            *schedule,
        ]
        call = ["--folds", str(FOLDS), "--threads", "1", *options]
        parsed = conllu.read(lab.written("--parses", "cross-validate", lab.file(conllu.text(units)), *call))
        marked = [marks(right, to_groups(found, right)) for right, found in zip(gold, parsed, strict=True)]
        folds = [[mark for sentence in marked[fold::FOLDS] for mark in sentence] for fold in range(FOLDS)]
        scores = zip(*(map(statistics.fmean, zip(*fold, strict=True)) for fold in folds), strict=True)
        return [name, *(with_error(statistics.fmean(score), statistics.stdev(score) / FOLDS**0.5) for score in scores)]

    rows = [row("Words", list(map(as_words, gold)), as_groups), row("Groups", gold, lambda found, _: found)]
    header = ["Units", "AS<sub>U</sub>", "AS<sub>L</sub>", "WW<sub>U</sub>", "WW<sub>L</sub>"]
    return Table("The mean of ten folds and its standard error, on the short schedule.", header, rows + STUDY)
