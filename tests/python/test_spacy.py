import pytest
import spacy
from spacy import displacy
from spacy.matcher import DependencyMatcher
from spacy.tokens import DocBin

import oksa


def pipeline(code, **config):
    nlp = spacy.blank("xx")
    nlp.add_pipe("oksa", config={"model": code, **config})
    return nlp


@pytest.mark.parametrize("stages", [None, ["tokens"]])
@pytest.mark.parametrize("code", ["fi", "de", "tr"])
def test_keeps_the_text_and_the_sentences(texts, code, stages):
    parses = oksa.load(code).pipe(texts)
    for doc, parsed in zip(pipeline(code, stages=stages, threads=2).pipe(texts), parses, strict=True):
        assert doc.text == parsed.text
        if parsed.sentences:
            assert [span.start_char for span in doc.sents] == [0, *(each.start for each in parsed.sentences[1:])]


def test_tokens_have_the_words_columns(nlp):
    text = "Kissa istuu talossani."
    for token, word in zip(pipeline("fi")(text), nlp(text), strict=True):
        assert (token.text, token.lemma_, token.pos_, token.tag_) == (word.form, word.lemma, word.upos, word.xpos)
        assert (token.morph.to_dict(), token._.morphs) == (word.features, word.morphs)
        assert (token.head.i + 1, token.dep_) == ((word.head, word.deprel) if word.head else (word.id, "ROOT"))


def test_a_contraction_is_one_token_that_remembers_its_words():
    doc = pipeline("de")("Er wohnt im Haus.")
    (copy,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(doc.vocab)
    assert (copy[2].text, [word["form"] for word in copy[2]._.oksa_words]) == ("im", ["in", "dem"])


def test_displacy_and_the_dependency_matcher_work():
    nlp = pipeline("fi")
    doc = nlp("Hän istuu talossa.")
    matcher = DependencyMatcher(nlp.vocab)
    subject = {"LEFT_ID": "verb", "REL_OP": ">", "RIGHT_ID": "subject", "RIGHT_ATTRS": {"DEP": "nsubj"}}
    matcher.add("clause", [[{"RIGHT_ID": "verb", "RIGHT_ATTRS": {"POS": "VERB"}}, subject]])
    assert [tokens for _, tokens in matcher(doc)] == [[1, 0]]
    assert "nsubj" in displacy.render(doc)


def test_keeps_entities_and_contexts_and_survives_saving(tmp_path):
    nlp = pipeline("fi")
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "CAT", "pattern": "Kissa"}])
    nlp.to_disk(tmp_path)
    ((doc, context),) = spacy.load(tmp_path).pipe([("Kissa istuu.", 7)], as_tuples=True)
    assert ([(span.text, span.label_) for span in doc.ents], context) == ([("Kissa", "CAT")], 7)
    assert doc.has_annotation("DEP")
