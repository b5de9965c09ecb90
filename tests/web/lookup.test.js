// One word alone. The model is a fixture, so that its answers stay the same when the shipped ones are retrained.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { load } from "oksa";

import { prose, randomText, root, seededRandom, subcommand } from "./texts.js";

const model = join(root, "tests/fixtures/version-1.oksa");
const nlp = await load(model);
const words = [...new Set(prose.match(/\p{L}+/gu)), "kirjakaupoissa", "Äänikirjoja", "😀talossa", "a".repeat(999)];
const printed = (...call) =>
  subcommand(words.join("\n"), ...call, "-m", model)
    .trimEnd()
    .split("\n");

test("morphs, lemmas and parts are the command's", () => {
  const rows = (fields) => words.map((word) => [word, ...fields(word)].join("\t"));
  const lemmasOf = ({ lemma, parts }) => [lemma, ...parts.map((part) => part.lemma)];
  assert.deepEqual(
    words.map((word) => nlp.segment(word).join(" ")),
    printed("segment"),
  );
  assert.deepEqual(
    rows((word) => nlp.lemmas(word)),
    printed("lemmas"),
  );
  assert.deepEqual(
    rows((word) => nlp.lemmas(word, 8)),
    printed("lemmas", "--top", "8"),
  );
  assert.deepEqual(
    rows((word) => lemmasOf(nlp.parts(word))),
    printed("lemmas", "--parts"),
  );
});

test("a parsed word is split by its own lemma, and its parts index the document", async () => {
  // The fixture's treebank marks too few compounds.
  const finnish = await load("fi");
  const doc = finnish.parseWords([["😀", { form: "kesäöinä", lemma: "kesä#yö" }]]);
  assert.deepEqual(finnish.parts(doc.sentences[0].words[1]), {
    lemma: "kesäyö",
    parts: [
      { form: "kesä", lemma: "kesä", start: 3, end: 7 },
      { form: "öinä", lemma: "yö", start: 7, end: 11 },
    ],
  });
});

test("any string is cut without loss, also while a stream is open", async () => {
  const random = seededRandom(3);
  const streamed = [];
  for await (const sentence of nlp.stream(prose)) {
    streamed.push(sentence);
    const word = `${randomText(random, random(30))}a`;
    assert.equal(nlp.segment(word).join(""), word);
    assert.equal(nlp.lemmas(word, 1).length, 1);
    assert.ok(nlp.parts(word).parts.every(({ form, start, end }) => start < end && form.length === end - start));
  }
  assert.deepEqual(streamed, nlp.parse(prose).sentences);
});

test("an empty word has no pieces, and a wrong call says what is wrong", async () => {
  assert.deepEqual([nlp.segment(""), nlp.lemmas(""), nlp.parts("")], [[], [], { lemma: "", parts: [] }]);
  for (const most of [0, 9, 1.5, "3"]) assert.throws(() => nlp.lemmas("talo", most), /TypeError: ask for 1 to 8/);
  for (const name of ["segment", "lemmas", "parts"]) {
    for (const word of [undefined, null, 1, ["talo"]]) assert.throws(() => nlp[name](word), /must be a string/);
  }
  const nano = await load("fi-nano");
  assert.throws(() => nano.lemmas("talo"), /^Error: .*stage/);
});
