// oksa.h as wasm32 sees it: its functions, its constants, and its structs' fields, counted in cells of four bytes.
import type { Input, Stage } from "./types.ts";

export type Writer = (sentence: number, flags: number, buffer: number, capacity: number, size: number) => number;

export interface Exports {
  memory: WebAssembly.Memory;
  __heap_base: WebAssembly.Global;
  _initialize?(): void;
}

export interface PictureExports extends Exports {
  oksa_write_svg: Writer;
}

export interface RuntimeExports extends Exports {
  oksa_status_message(status: number): number;
  oksa_model_open(bytes: number, size: number, model: number): number;
  oksa_model_describe(model: number, info: number): number;
  oksa_lexicon_size(text: number, size: number, memorySize: number): number;
  oksa_lexicon_init(
    ...values: [model: number, text: number, size: number, memory: number, room: number, lexicon: number, line: number]
  ): number;
  oksa_kernels(index: number): number;
  oksa_arena_size(model: number, options: number, least: number, best: number): number;
  oksa_parser_init(model: number, options: number, arena: number, size: number, parser: number): number;
  oksa_reset(parser: number): number;
  oksa_error_position(parser: number): bigint;
  oksa_feed(parser: number, text: number, size: number, kind: number): number;
  oksa_pending(parser: number): number;
  oksa_submit(parser: number, passages: number, count: number): number;
  oksa_next(parser: number, sentence: number): number;
  // A struct that C passes by value is passed by its address.
  oksa_segment(model: number, word: number, unit: number, result: number): number;
  oksa_lemmas(model: number, word: number, most: number, result: number): number;
  oksa_parts(model: number, word: number, lemma: number, unit: number, result: number): number;
  oksa_write_conllu: Writer;
}

export const LARGEST_MODEL = 1 << 28;
export const MOST_LEMMAS = 8;
export const UNIT_UTF16 = 2;
/** In the order of their bits. */
export const STAGES: readonly Stage[] = ["tokens", "morphs", "tags", "lemmas", "tree"];
export const INPUTS: readonly Input[] = ["text", "lines", "horizontal", "vertical"];

// The build writes these numbers in place.
// prettier-ignore
export const enum Status { ok, done, needText, errorBuffer = 10 }
// prettier-ignore
export const enum Feed { end, more, pause }
// prettier-ignore
export const enum Write { ranges = 1, morphs = 2 }
// prettier-ignore
export const enum InfoAt { size, stages, wordLimit, language = 4, licence = 6, credit = 8, cells = 10 }
// prettier-ignore
export const enum MorphAt { form, cells = 6 }
// prettier-ignore
export const enum TokenAt { form, spacesAfter = 2, start = 4, end = 6, firstWord = 8, wordCount, cells }
// prettier-ignore
export const enum PassageAt { words = 2, wordCount, offset, number = 6, startsParagraph = 8, cells = 10 }
// prettier-ignore
export const enum WordAt {
  form, lemma = 2, upos = 4, xpos = 6, feats = 8, deprel = 10, morphs = 12, morphCount, start, end = 16, id = 18, head,
  uposConfidence, headConfidence, unseen, cells = 24,
}
// prettier-ignore
export const enum GivenAt { token = 12, tokenWords = 14, head, flags, cells } // Its first strings are a word's.
// prettier-ignore
export const enum SentenceAt {
  text, spacesBefore = 2, tokens = 4, tokenCount, words, wordCount, passage, flags = 10, cells,
}
// prettier-ignore
export const enum PieceAt { lemma = 2, start = 4, end, cells }
// prettier-ignore
export const enum LookupAt { lemma = 1, pieces = 3, cells = pieces + 64 * PieceAt.cells + 2816 }

/** The booleans in a cell of `flags`. */
// prettier-ignore
export const enum SentenceFlag { hasConfidence = 1 }
// prettier-ignore
export const enum GivenFlag { hasHead = 1, noSpaceAfter = 0x100 }
