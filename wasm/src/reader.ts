// Copies the runtime's sentences out as plain objects. This is the package's one hot loop: forms and morphs are slices
// of the caller's own string, and each label is decoded only once.
import { SentenceFlag, MorphAt, PassageAt, SentenceAt, TokenAt, WordAt } from "./abi.ts";
import type { Heap } from "./heap.ts";
import type { Sentence, Token, Word } from "./types.ts";

/** The part of a document that is being parsed. */
export interface Excerpt {
  text: string;
  offset: number;
}

export class Reader {
  readonly #heap: Heap;
  readonly #modelEnd: number;
  readonly #labels = new Map<number, string>();

  /** Nothing below `modelEnd` ever changes. */
  constructor(heap: Heap, modelEnd: number) {
    this.#heap = heap;
    this.#modelEnd = modelEnd;
  }

  /** Adds the oksa_sentence at a cell to `sentences`, or to the last of them if it is a later window of that. */
  read(at: number, excerpt: Excerpt, sentences: Sentence[]): void {
    const { cells } = this.#heap;
    const words = cells[at + SentenceAt.words] >> 2;
    if (cells[words + WordAt.id] === 1) sentences.push(this.#start(at));
    const sentence = sentences[sentences.length - 1];
    const wordsBefore = sentence.words.length;
    const first = cells[at + SentenceAt.tokens] >> 2;
    const end = first + cells[at + SentenceAt.tokenCount] * TokenAt.cells;
    for (let cell = first, word = words; cell < end; cell += TokenAt.cells) {
      const token = this.#token(cell, excerpt, wordsBefore);
      sentence.tokens.push(token);
      for (let part = 0; part < token.wordCount; part++, word += WordAt.cells) {
        sentence.words.push(this.#word(word, cell, token));
      }
    }
    if (cells[at + SentenceAt.flags] & SentenceFlag.hasConfidence)
      this.#addConfidence(words, sentence.words, wordsBefore);
    sentence.start = sentence.tokens[0].start;
    sentence.end = sentence.tokens[sentence.tokens.length - 1].end;
    sentence.text = excerpt.text.slice(sentence.start - excerpt.offset, sentence.end - excerpt.offset);
  }

  #start(at: number): Sentence {
    const { cells } = this.#heap;
    const passage = cells[at + SentenceAt.passage] >> 2;
    return {
      id: cells[passage + PassageAt.number],
      text: "",
      start: 0,
      end: 0,
      startsParagraph: (cells[passage + PassageAt.startsParagraph] & 1) !== 0,
      spacesBefore: this.#heap.string(at + SentenceAt.spacesBefore),
      words: [],
      tokens: [],
    };
  }

  // The low half of a position is enough, since an excerpt is short, however long its document.
  #token(at: number, { text, offset }: Excerpt, wordsBefore: number): Token {
    const { cells } = this.#heap;
    const start = (cells[at + TokenAt.start] - offset) | 0;
    const end = (cells[at + TokenAt.end] - offset) | 0;
    return {
      form: text.slice(start, end),
      start: offset + start,
      end: offset + end,
      spacesAfter: this.#heap.string(at + TokenAt.spacesAfter),
      firstWord: wordsBefore + cells[at + TokenAt.firstWord],
      wordCount: cells[at + TokenAt.wordCount],
    };
  }

  #word(at: number, tokenAt: number, token: Token): Word {
    const { cells } = this.#heap;
    const start = (cells[at + WordAt.start] - cells[tokenAt + TokenAt.start]) | 0;
    const end = (cells[at + WordAt.end] - cells[tokenAt + TokenAt.start]) | 0;
    const form = this.#stringLike(at + WordAt.form, tokenAt + TokenAt.form, token.form);
    const deprel = this.#label(at + WordAt.deprel);
    return {
      id: cells[at + WordAt.id],
      form,
      lemma: this.#stringLike(at + WordAt.lemma, at + WordAt.form, form) || null,
      upos: this.#label(at + WordAt.upos),
      xpos: this.#label(at + WordAt.xpos),
      feats: this.#label(at + WordAt.feats),
      head: deprel === null ? null : cells[at + WordAt.head],
      deprel,
      morphs: this.#morphs(at, form),
      start: token.start + start,
      end: token.start + end,
    };
  }

  /** The string at a cell. As far as it starts like the one at `knownAt`, it is cut from `known` and not decoded. */
  #stringLike(at: number, knownAt: number, known: string): string {
    const { bytes, cells } = this.#heap;
    const address = cells[at];
    const size = cells[at + 1];
    const knownAddress = cells[knownAt];
    const knownSize = cells[knownAt + 1];
    if (address === knownAddress && size === knownSize) return known;
    const most = Math.min(size, knownSize);
    let shared = 0;
    while (shared < most && bytes[address + shared] === bytes[knownAddress + shared]) shared++;
    if (shared === size && shared === knownSize) return known;
    while (shared < size && (bytes[address + shared] & 0xc0) === 0x80) shared--;
    return known.slice(0, this.#units(address, shared)) + this.#heap.decode(address + shared, size - shared);
  }

  /** The length in UTF-16 of some UTF-8. */
  #units(address: number, size: number): number {
    const { bytes } = this.#heap;
    let units = 0;
    for (let at = address; at < address + size; at++) {
      const byte = bytes[at];
      units += byte >= 0xf0 ? 2 : (byte & 0xc0) === 0x80 ? 0 : 1;
    }
    return units;
  }

  #label(at: number): string | null {
    const { cells } = this.#heap;
    if (cells[at + 1] === 0) return null;
    const address = cells[at];
    let label = this.#labels.get(address);
    if (label === undefined) {
      label = this.#heap.string(at);
      if (address < this.#modelEnd) this.#labels.set(address, label);
    }
    return label;
  }

  #morphs(at: number, form: string): string[] {
    const { cells } = this.#heap;
    const count = cells[at + WordAt.morphCount];
    if (count === 1) return [form];
    // An array that grew by `push` would keep room for 17.
    const morphs = new Array<string>(count); // oxlint-disable-line no-new-array
    for (let index = 0, start = 0, cell = cells[at + WordAt.morphs] >> 2; index < count; index++) {
      morphs[index] = form.slice(start, (start += this.#units(cells[cell], cells[cell + 1])));
      cell += MorphAt.cells;
    }
    return morphs;
  }

  #addConfidence(first: number, words: Word[], wordsBefore: number): void {
    const { cells, floats } = this.#heap;
    for (let index = wordsBefore, at = first; index < words.length; index++, at += WordAt.cells) {
      const word = words[index];
      if (word.upos !== null) word.uposConfidence = floats[at + WordAt.uposConfidence];
      if (word.deprel !== null) word.headConfidence = floats[at + WordAt.headConfidence];
      word.unseen = (cells[at + WordAt.unseen] & 1) !== 0;
    }
  }
}
