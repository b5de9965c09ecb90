import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { load } from "oksa";
import { loadPictures } from "oksa/pictures";

import { codes, command, endless, mixed, modelFile, prose, randomText, seededRandom } from "./texts.js";

const nlp = await load("fi");
const finnish = ["-m", modelFile("fi")];
const assertSameLines = (actual, expected) => assert.deepEqual(actual.split("\n"), expected.split("\n"));

for (const code of codes) {
  test(`the ${code} model gives the command's bytes`, async () => {
    const doc = (await load(code)).parse(mixed, { confidence: true });
    assertSameLines(doc.toConllu({ morphs: true }), command(mixed, "-m", modelFile(code), "--morphs", "--confidence"));
  });
}

for (const input of ["lines", "horizontal", "vertical"]) {
  test(`${input} input gives the command's bytes`, () => {
    const text = `Kissa istuu .\n\n${input === "vertical" ? endless.replaceAll(" ", "\n") : endless}\nSan Remo\n`;
    assertSameLines(
      nlp.parse(text, { input }).toConllu({ ranges: true }),
      command(text, ...finnish, "--input", input, "--ranges"),
    );
  });
}

test("a text of many chunks gives the command's bytes", () => {
  const text = `${mixed}\n\n`.repeat(5) + " ".repeat(40_000) + "x".repeat(70_000);
  assertSameLines(nlp.parse(text, { stages: ["tokens"] }).toConllu(), command(text, ...finnish, "--stages", "tokens"));
});

test("pictures are the command's", async () => {
  const { svg } = await loadPictures();
  const text = `${prose}\n\n<b>&amp; مۈشۈك 日本語`;
  const drawn = command(text, ...finnish, "--output", "svg", "--confidence")
    .split("\n")
    .slice(1, -2);
  assert.deepEqual(
    nlp.parse(text, { confidence: true }).sentences.map((sentence) => svg(sentence).trimEnd()),
    drawn.map((line) => line.replace(/ y="\d+"/, "")),
  );
});

test("a stage that is not asked for leaves null", () => {
  const [{ words }] = nlp.parse("Kissa", { stages: ["tokens"] }).sentences;
  const absent = { lemma: null, upos: null, xpos: null, feats: null, head: null, deprel: null, morphs: [] };
  assert.deepEqual(words, [{ id: 1, form: "Kissa", start: 0, end: 5, ...absent }]);
  assert.deepEqual(nlp.parse(" \n").sentences, []);
});

test("sentences are plain data, and their copies are written alike", () => {
  const doc = nlp.parse(`${prose} \uD83D`, { confidence: true });
  for (const copy of [structuredClone(doc).sentences, JSON.parse(JSON.stringify(doc)).sentences]) {
    assert.deepEqual(copy, doc.sentences);
    assert.equal(nlp.toConllu(copy), doc.toConllu());
  }
});

test("spans index any string, lone surrogates and all, and nothing is lost", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 150; round++) {
    const text = `${randomText(random, 30)}a`;
    let rebuilt = "";
    for (const sentence of nlp.parse(text).sentences) {
      assert.equal(text.slice(sentence.start, sentence.end), sentence.text);
      rebuilt += sentence.spacesBefore;
      for (const token of sentence.tokens) {
        assert.equal(token.start, rebuilt.length);
        rebuilt += token.form + token.spacesAfter;
        if (token.wordCount === 1) assert.equal(sentence.words[token.firstWord].form, token.form);
      }
      for (const word of sentence.words) assert.equal(word.morphs.join(""), word.form);
      assert.equal(sentence.words.filter((word) => word.head === 0).length, 1);
    }
    assert.equal(rebuilt, text);
  }
});

test("a stream gives the same sentences, wherever its chunks end and whatever is parsed meanwhile", async () => {
  const random = seededRandom(2);
  for (const input of ["text", "lines"]) {
    const text = randomText(random, 600);
    const chunks = [];
    for (let start = 0; start < text.length;) chunks.push(text.slice(start, (start += random(9))));
    const streamed = [];
    for await (const sentence of nlp.stream(ReadableStream.from(chunks), { input })) {
      streamed.push(sentence);
      nlp.parse("Muuta tekstiä.", { stages: ["tokens"] });
    }
    assert.deepEqual(streamed, nlp.parse(text, { input }).sentences);
  }
});

test("a stream that is dropped or fails does not touch later calls", async () => {
  const expected = nlp.parse(prose).sentences;
  await nlp.stream(prose).next();
  await assert.rejects(Array.fromAsync(nlp.stream(["Kissa ", Buffer.from("istuu")])), /must be a string/);
  assert.deepEqual(nlp.parse(prose).sentences, expected);
});

test("given words and columns stand", () => {
  const ettei = { form: "että", token: { form: "Ettei", wordCount: 2 }, upos: "X", lemma: "😀" };
  const doc = nlp.parseWords([
    ["San Remo", { form: "on", head: 0, spaceAfter: false }, "."],
    [ettei, "ei", { form: "tule", head: 1, deprel: "own:label" }],
  ]);
  const [first, second] = doc.sentences;
  assert.deepEqual([doc.text, first.text, second.text], ["San Remo on. Ettei tule ", "San Remo on.", "Ettei tule"]);
  assert.deepEqual(
    second.words.map((word) => word.form),
    ["että", "ei", "tule"],
  );
  assert.deepEqual([first.words[1].deprel, second.words[0].upos, second.words[0].lemma], ["root", "X", "😀"]);
  assert.deepEqual([second.words[2].head, second.words[2].deprel], [1, "own:label"]);
  assert.equal(nlp.parseWords([[{ form: "a", upos: "Y" }]]).sentences[0].words[0].upos, "Y");
});

test("a lexicon adds tokens and lemmas", async () => {
  const own = await load("fi", { lexicon: "\uFEFFSan Remo -> Sanremo\r\n" });
  const { form, lemma } = own.parse("San Remo on kaupunki.").sentences[0].words[0];
  assert.deepEqual([form, lemma], ["San Remo", "Sanremo"]);
  await assert.rejects(load("fi", { lexicon: "yksi\nkissoi kissa\n" }), /^Error: lexicon, line 2: /);
});

test("a wrong call says what is wrong, and the parser goes on", () => {
  const [sentence] = nlp.parse("Kissa istuu.").sentences;
  for (const [call, message] of [
    [() => nlp.parse(undefined), /TypeError: the text must be a string/],
    [() => nlp.parse("a", { confidance: true }), /no option "confidance"; choose from input, stages, confidence/],
    [() => nlp.parse("a", { stages: ["trees"] }), /no stage "trees"/],
    [() => nlp.parse("a", { stages: "tree" }), /must be a list/],
    [() => nlp.parse("a", { input: "conllu" }), /no input "conllu"/],
    [() => nlp.parseWords(["Kissa", "istuu"]), /sentences that each have words/],
    [() => nlp.parseWords([[{ form: 1 }]]), /expected a string/],
    [() => nlp.parseWords([[{ form: "a", head: 0.5 }]]), /a head must be/],
    [() => nlp.parseWords([["a"], ["b", { form: "c", head: 9 }]]), /^Error: sentence 2, word 2: a given head is not/],
    [() => nlp.toConllu([{ ...sentence, words: sentence.words.slice(1) }]), /tokens cover its words/],
  ]) {
    assert.throws(call, message);
    assert.deepEqual(nlp.parse("Kissa istuu.").sentences, [sentence]);
  }
});

async function memoryInUse() {
  for (let round = 0; round < 3; round++) await setTimeout(10, globalThis.gc());
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

test("neither parsing nor loading leaks", async () => {
  const work = async (rounds) => {
    for (let round = 0; round < rounds; round++) {
      nlp.parse(`${round} ${prose}`.repeat(4), { stages: ["tokens"], confidence: round % 2 }).toConllu();
      nlp.parseWords([[{ form: `sana${round}`, feats: `Own=${"x".repeat(20_000 + round)}` }]]);
      if (round % 20 === 0) await (await load("fi")).stream(prose).next();
    }
  };
  await work(40);
  const before = await memoryInUse();
  await work(200);
  assert.ok((await memoryInUse()) - before < 1e6);
});
