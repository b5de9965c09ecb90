// Puts a plain sentence back in memory for one of the runtime's writers, so that a copied or edited one is written too.
import { SentenceFlag, MorphAt, PassageAt, SentenceAt, Status, TokenAt, WordAt, type Writer } from "./abi.ts";
import type { Heap } from "./heap.ts";
import type { GivenWord, Sentence, Token, Word } from "./types.ts";

const USUAL_BYTES_A_WORD = 1024;

export function putColumns(heap: Heap, at: number, word: GivenWord): void {
  heap.putString(at + WordAt.form, word.form);
  heap.putString(at + WordAt.lemma, word.lemma);
  heap.putString(at + WordAt.upos, word.upos);
  heap.putString(at + WordAt.xpos, word.xpos);
  heap.putString(at + WordAt.feats, word.feats);
  heap.putString(at + WordAt.deprel, word.deprel);
}

function putWord(heap: Heap, at: number, word: Word): void {
  putColumns(heap, at, word);
  const morphs = heap.reserveCells(word.morphs.length * MorphAt.cells);
  word.morphs.forEach((morph, index) => heap.putString(morphs + index * MorphAt.cells, morph));
  const { cells, floats } = heap;
  cells[at + WordAt.morphs] = morphs << 2;
  cells[at + WordAt.morphCount] = word.morphs.length;
  cells[at + WordAt.id] = word.id;
  cells[at + WordAt.head] = word.head ?? 0;
  floats[at + WordAt.uposConfidence] = word.uposConfidence ?? 1;
  floats[at + WordAt.headConfidence] = word.headConfidence ?? 1;
  cells[at + WordAt.unseen] = word.unseen ? 1 : 0;
}

function putToken(heap: Heap, at: number, token: Token): void {
  heap.putString(at + TokenAt.form, token.form);
  heap.putString(at + TokenAt.spacesAfter, token.spacesAfter);
  heap.putUint64(at + TokenAt.start, token.start);
  heap.putUint64(at + TokenAt.end, token.end);
  heap.cells[at + TokenAt.firstWord] = token.firstWord;
  heap.cells[at + TokenAt.wordCount] = token.wordCount;
}

// The writers trust these indexes.
function checkTokens(sentence: Sentence): void {
  let next = 0;
  const areInOrder = sentence?.tokens?.every(
    ({ firstWord, wordCount }) => firstWord === next && Number.isInteger(wordCount) && (next += wordCount) > firstWord,
  );
  if (!areInOrder || next === 0 || next !== sentence.words?.length) {
    throw new TypeError("expected a sentence whose tokens cover its words in order, such as doc.sentences[0]");
  }
}

function putSentence(heap: Heap, sentence: Sentence): number {
  checkTokens(sentence);
  const at = heap.reserveCells(SentenceAt.cells);
  const passage = heap.reserveCells(PassageAt.cells);
  const words = heap.reserveCells(sentence.words.length * WordAt.cells);
  const tokens = heap.reserveCells(sentence.tokens.length * TokenAt.cells);
  sentence.words.forEach((word, index) => putWord(heap, words + index * WordAt.cells, word));
  sentence.tokens.forEach((token, index) => putToken(heap, tokens + index * TokenAt.cells, token));
  heap.putString(at + SentenceAt.spacesBefore, sentence.spacesBefore);
  heap.putUint64(passage + PassageAt.number, sentence.id);
  const { cells } = heap;
  cells[passage + PassageAt.startsParagraph] = sentence.startsParagraph ? 1 : 0;
  cells[at + SentenceAt.tokens] = tokens << 2;
  cells[at + SentenceAt.tokenCount] = sentence.tokens.length;
  cells[at + SentenceAt.words] = words << 2;
  cells[at + SentenceAt.wordCount] = sentence.words.length;
  cells[at + SentenceAt.passage] = passage << 2;
  cells[at + SentenceAt.flags] = sentence.words[0].unseen === undefined ? 0 : SentenceFlag.hasConfidence;
  return at << 2;
}

export function write(heap: Heap, writer: Writer, sentence: Sentence, flags: number): string {
  return heap.borrow(() => {
    const address = putSentence(heap, sentence);
    for (let capacity = (sentence.words.length + 1) * USUAL_BYTES_A_WORD; ; capacity = heap.result() >>> 0) {
      const buffer = heap.reserve(capacity);
      const status = writer(address, flags, buffer, capacity, heap.results);
      if (status !== Status.errorBuffer) return heap.decode(buffer, heap.result());
      heap.top = buffer;
    }
  });
}
