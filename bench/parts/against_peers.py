"""Oksa beside spaCy and UDPipe, on the same text."""

from functools import partial

from bench.chart import bar_chart
from bench.interfaces import all_contenders
from bench.measure import interleave, median_of
from bench.setting import LANGUAGE, SENTENCE_WORDS, Setting
from bench.table import Table
from bench.texts import GENRES

OTHER_LANGUAGES = ("fi", "tr")
PAGE_CHARACTERS = 3000


def speed(setting: Setting) -> Table:
    text, peers = setting.mixed, (setting.spacy, setting.udpipe)
    timers = {contender.name: partial(contender.time_document, text) for contender in all_contenders(setting)}
    times = interleave(
        setting.rounds, timers | {peer.name: partial(peer.time, "document", text.path) for peer in peers}
    )
    speeds = {name: text.words / seconds for name, seconds in times.items()}
    return Table(
        f"{text.words:,} words of German news, fiction and chat.",
        ["One thread", "Words a second", "Times spaCy's speed"],
        [[name, speeds[name].show(), (times[setting.spacy.name] / times[name]).with_spread("×")] for name in times],
        {"performance.svg": bar_chart("Words a second, from raw German text to trees, on one thread", speeds)},
    )


def sentence(setting: Setting) -> Table:
    text, peers = setting.sentences, (setting.spacy, setting.udpipe)
    count = len(text.path.read_text("utf-8").splitlines())
    timers = {contender.name: partial(contender.time_sentences, text) for contender in all_contenders(setting)}
    times = interleave(
        setting.rounds, timers | {peer.name: partial(peer.time, "sentences", text.path) for peer in peers}
    )
    return Table(
        f"The mean over {count} different German sentences of {SENTENCE_WORDS} words, each in a call of its own.",
        ["One sentence, warm", "Microseconds", "Times spaCy's speed"],
        [
            [name, (seconds * (1e6 / count)).show(), (times[setting.spacy.name] / seconds).with_spread("×")]
            for name, seconds in times.items()
        ],
    )


def start(setting: Setting) -> Table:
    first_sentence = setting.sentences.path.read_text("utf-8").splitlines()[0]
    texts = {"One sentence": setting.text("sentence", first_sentence), "A page": setting.sample(PAGE_CHARACTERS)}
    rows = []
    for name, text in texts.items():
        ours = median_of(30, partial(setting.time_parse, text))
        oksa, udpipe = interleave(
            setting.rounds, {"oksa": ours, "udpipe": partial(setting.udpipe.time, "cold", text.path)}
        ).values()
        cells = [(oksa * 1e3).show(" ms"), (udpipe * 1e3).show(" ms"), (udpipe / oksa).with_spread("×")]
        rows.append([f"{name} ({text.words} words)", *cells])
    return Table(
        "German, with the files in the page cache.",
        ["From nothing", "Oksa's whole process", "UDPipe's load and parse", "Times UDPipe's speed"],
        rows,
    )


def genres(setting: Setting) -> Table:
    rows = []
    for language in (LANGUAGE, *OTHER_LANGUAGES):
        for genre in GENRES:
            text = setting.genre(genre, language)
            timers = {"oksa": median_of(3, partial(setting.time_parse, text))}
            if language == LANGUAGE:
                timers["spacy"] = partial(setting.spacy.time, "document", text.path)
            times = interleave(setting.rounds, timers)
            ratio = (times["spacy"] / times["oksa"]).with_spread("×") if "spacy" in times else ""
            rows.append([f"{language}, {genre}", f"{text.words:,}", (text.words / times["oksa"]).with_spread(), ratio])
    return Table("One thread, the best kernels.", ["Text", "Words", "Words a second", "Times spaCy's speed"], rows)
