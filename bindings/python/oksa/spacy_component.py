"""The spaCy component `oksa`, which gives a Doc Oksa's tokens, sentences, lemmas, tags and trees."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import tee
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, Token
from spacy.util import filter_spans

import oksa

Token.set_extension("morphs", default=None, force=True)
Token.set_extension("oksa_words", default=None, force=True)

WORD_FIELDS = ("form", "lemma", "upos", "xpos", "feats", "deprel")


@dataclass(slots=True)
class Piece:
    """A token of spaCy's: one word, the words of a contraction that cannot be cut, or white space."""

    start: int
    end: int
    words: list[oksa.Word]  # The one that is highest in the tree comes first.
    head: int
    starts_sentence: bool = False


def _depth(word: oksa.Word, words: list[oksa.Word]) -> int:
    depth = 0
    while word.head:
        word, depth = words[word.head - 1], depth + 1
    return depth


def _add_space(pieces: list[Piece], text: str, end: int) -> None:
    """One space belongs to the token before it. Any more is a token, attached to its neighbour."""
    start = pieces[-1].end + text.startswith(" ", pieces[-1].end) if pieces else 0
    if start < end:
        neighbour = len(pieces) - 1 if pieces else int(end < len(text))
        pieces.append(Piece(start, end, [], neighbour, starts_sentence=not pieces))


def _add_sentence(pieces: list[Piece], text: str, sentence: oksa.Sentence) -> None:
    first = len(pieces)
    places: list[int] = []  # The piece of each word.
    for word in sentence.words:
        if pieces and word.start < pieces[-1].end:
            pieces[-1].words.append(word)
        else:
            _add_space(pieces, text, word.start)
            pieces.append(Piece(word.start, word.end, [word], len(pieces)))
        places.append(len(pieces) - 1)
    pieces[places[0] if first > 0 else 0].starts_sentence = True
    for piece in pieces[first:]:
        if len(piece.words) > 1:
            piece.words.sort(key=lambda word: _depth(word, sentence.words))
        if piece.words and (head := piece.words[0].head):
            piece.head = places[head - 1]


def _pieces(text: str, parsed: oksa.Doc) -> list[Piece]:
    pieces: list[Piece] = []
    for sentence in parsed.sentences:
        _add_sentence(pieces, text, sentence)
    _add_space(pieces, text, len(text))
    return pieces


def _columns(text: str, pieces: list[Piece], stages: Iterable[str]) -> dict[str, Any]:
    words = [piece.words[0] if piece.words else None for piece in pieces]
    forms = [text[piece.start : piece.end] for piece in pieces]
    columns: dict[str, Any] = {"words": forms, "spaces": [text.startswith(" ", piece.end) for piece in pieces]}
    if "lemmas" in stages:
        columns["lemmas"] = [word and word.lemma or form for word, form in zip(words, forms, strict=True)]
    if "tags" in stages:
        columns["pos"] = [word.upos or "" if word else "SPACE" for word in words]
        columns["tags"] = [word.xpos or word.upos or "" if word else "_SP" for word in words]
        columns["morphs"] = [word and word.feats or "_" for word in words]
    if "tree" in stages:
        columns["heads"] = [piece.head for piece in pieces]
        columns["deps"] = [
            "ROOT" if piece.head == index else word.deprel if word else "dep"
            for index, (piece, word) in enumerate(zip(pieces, words, strict=True))
        ]
    else:
        columns["sent_starts"] = [piece.starts_sentence for piece in pieces]
    return columns


def _carry_over(old: Doc, new: Doc) -> None:
    """Keeps what earlier components and the caller put on the document."""

    def moved(spans: Iterable[Span]) -> list[Span]:
        found = (
            new.char_span(span.start_char, span.end_char, span.label, span.kb_id, None, "expand", span.id)
            for span in spans
        )
        return [span for span in found if span is not None]

    new.user_data.update(old.user_data)
    new.cats = old.cats
    new._context = old._context
    if old.ents:
        new.set_ents(filter_spans(moved(old.ents)))
    for name, group in old.spans.items():
        new.spans[name] = moved(group)


class Component:
    def __init__(self, model: oksa.Model, threads: int | None) -> None:
        self.model = model
        self.threads = threads

    def __call__(self, doc: Doc) -> Doc:
        return self._fill(doc, self.model(doc.text))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1000) -> Iterator[Doc]:
        originals, ahead = tee(docs)
        parses = self.model.pipe((doc.text for doc in ahead), threads=self.threads, batch_size=batch_size)
        for parsed, doc in zip(parses, originals, strict=True):
            yield self._fill(doc, parsed)

    def _fill(self, original: Doc, parsed: oksa.Doc) -> Doc:
        pieces = _pieces(parsed.text, parsed)
        doc = Doc(original.vocab, **_columns(parsed.text, pieces, self.model.stages))
        _carry_over(original, doc)
        # Where spaCy keeps a token's extensions. Going through `token._` takes longer than parsing.
        extensions: dict[Any, Any] = doc.user_data
        for piece in pieces:
            if len(piece.words) == 1:
                extensions["._.", "morphs", piece.start, None] = piece.words[0].morphs
            elif piece.words:
                words = sorted(piece.words, key=lambda word: word.id)
                described = [{field: getattr(word, field) for field in WORD_FIELDS} for word in words]
                extensions["._.", "oksa_words", piece.start, None] = described
        return doc


@Language.factory(
    "oksa",
    default_config={"model": None, "input": "text", "stages": None, "lexicon": None, "threads": 1},
    assigns=["token.lemma", "token.pos", "token.tag", "token.morph", "token.head", "token.dep", "doc.sents"],
    retokenizes=True,
)
def make_component(
    nlp: Language,
    name: str,
    model: str | None,
    input: Any,
    stages: Any,
    lexicon: str | None,
    threads: int | None,
) -> Component:
    """The model is by default that of the pipeline's language."""
    return Component(oksa.load(model or nlp.lang or "", input=input, stages=stages, lexicon=lexicon), threads)
