// Looks one word up, with no parser.
import { LookupAt, MOST_LEMMAS, PieceAt, type RuntimeExports, UNIT_UTF16 } from "./abi.ts";
import type { Engine } from "./engine.ts";
import type { Compound, Part, Word } from "./types.ts";

type Call = (wasm: RuntimeExports, model: number, form: number, lemma: number, result: number) => number;

function lookUp(engine: Engine, form: string, lemma: string | null, call: Call): Compound {
  if (typeof form !== "string") throw new TypeError("the word must be a string");
  const { heap } = engine;
  return heap.borrow(() => {
    const strings = heap.reserveCells(4);
    heap.putString(strings, form);
    heap.putString(strings + 2, lemma);
    const result = heap.reserve(LookupAt.cells * 4) >> 2;
    engine.result(call(heap.wasm, engine.model, strings << 2, (strings + 2) << 2, result << 2));
    const parts: Part[] = [];
    for (let at = result + LookupAt.pieces; parts.length < heap.cells[result]; at += PieceAt.cells) {
      const start = heap.cells[at + PieceAt.start];
      const end = heap.cells[at + PieceAt.end];
      parts.push({ form: form.slice(start, end), lemma: heap.string(at + PieceAt.lemma), start, end });
    }
    return { lemma: heap.string(result + LookupAt.lemma), parts };
  });
}

export function segment(engine: Engine, word: string): string[] {
  const call: Call = (wasm, model, form, _, result) => wasm.oksa_segment(model, form, UNIT_UTF16, result);
  return lookUp(engine, word, null, call).parts.map((morph) => morph.form);
}

export function rankLemmas(engine: Engine, word: string, most: number): string[] {
  if (!Number.isInteger(most) || most < 1 || most > MOST_LEMMAS) {
    throw new TypeError(`ask for 1 to ${MOST_LEMMAS} lemmas`);
  }
  const call: Call = (wasm, model, form, _, result) => wasm.oksa_lemmas(model, form, most, result);
  return lookUp(engine, word, null, call).parts.map((piece) => piece.lemma);
}

export function findParts(engine: Engine, word: string | Word): Compound {
  const call: Call = (wasm, model, form, lemma, result) => wasm.oksa_parts(model, form, lemma, UNIT_UTF16, result);
  if (typeof word === "string") return lookUp(engine, word, null, call);
  const compound = lookUp(engine, word?.form, word?.lemma, call);
  const isPlainCut = word.end - word.start === word.form.length;
  for (const part of compound.parts) {
    part.start = word.start + (isPlainCut ? part.start : 0);
    part.end = isPlainCut ? word.start + part.end : word.end;
  }
  return compound;
}
