// Puts words that the caller has split off in memory, as passages to submit.
import { GivenFlag, GivenAt, PassageAt } from "./abi.ts";
import type { Heap } from "./heap.ts";
import type { GivenWord } from "./types.ts";
import { putColumns } from "./writer.ts";

export type GivenSentence = readonly (string | GivenWord)[];

function putWord(heap: Heap, at: number, word: GivenWord, spaceAfter: boolean): void {
  const hasHead = word.head !== null && word.head !== undefined;
  if (hasHead && word.head !== word.head! >>> 0) throw new TypeError("a head must be a word's id, or 0 for the root");
  putColumns(heap, at, word);
  heap.putString(at + GivenAt.token, word.token?.form);
  heap.cells[at + GivenAt.tokenWords] = word.token?.wordCount ?? 0;
  heap.cells[at + GivenAt.head] = word.head ?? 0;
  heap.cells[at + GivenAt.flags] = (hasHead ? GivenFlag.hasHead : 0) | (spaceAfter ? 0 : GivenFlag.noSpaceAfter);
}

/** Returns the text that the sentence's spans count in: its tokens, and the spaces after them. */
function putWords(heap: Heap, passage: number, sentence: GivenSentence): string {
  if (!Array.isArray(sentence) || sentence.length === 0) {
    throw new TypeError('expected sentences that each have words, such as [["Kissa", "istuu"]]');
  }
  const words = heap.reserveCells(sentence.length * GivenAt.cells);
  heap.cells[passage + PassageAt.words] = words << 2;
  heap.cells[passage + PassageAt.wordCount] = sentence.length;
  let text = "";
  let tokenEnd = 0;
  for (const [index, item] of sentence.entries()) {
    const word: GivenWord = typeof item === "string" ? { form: item } : item;
    const spaceAfter = word.spaceAfter ?? true;
    putWord(heap, words + index * GivenAt.cells, word, spaceAfter);
    if (index < tokenEnd) continue;
    text += (word.token?.form || word.form) + (spaceAfter ? " " : "");
    tokenEnd = index + (word.token?.form ? word.token.wordCount : 1);
  }
  return text;
}

export function putPassages(heap: Heap, sentences: readonly GivenSentence[]): { address: number; text: string } {
  const first = heap.reserveCells(sentences.length * PassageAt.cells);
  let text = "";
  for (const [index, sentence] of sentences.entries()) {
    const passage = first + index * PassageAt.cells;
    heap.putUint64(passage + PassageAt.offset, text.length);
    heap.putUint64(passage + PassageAt.number, index + 1);
    text += putWords(heap, passage, sentence);
  }
  return { address: first << 2, text };
}
