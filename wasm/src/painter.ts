// Draws sentences with the second module, which only those who want pictures load.
import type { PictureExports } from "./abi.ts";
import { compile, type Open } from "./files.ts";
import { Heap } from "./heap.ts";
import { checkNames } from "./options.ts";
import type { ModuleOptions, Sentence } from "./types.ts";
import { write } from "./writer.ts";

export interface Pictures {
  /** One `<svg>` element, in which the sentence's text is escaped. */
  svg(sentence: Sentence): string;
}

export async function loadPicturesWith(open: Open, options: ModuleOptions): Promise<Pictures> {
  checkNames(options, ["wasm"]);
  const heap = new Heap<PictureExports>(await compile(new URL("./oksa-pictures.wasm", import.meta.url), options, open));
  return { svg: (sentence) => write(heap, heap.wasm.oksa_write_svg, sentence, 0) };
}
