// The package's entry for pages, workers and extensions.
import { openOnWeb } from "./files.ts";
import { loadOn } from "./load.ts";
import type { Parser } from "./parser.ts";
import type { LoadOptions, ModelSource } from "./types.ts";

export type { GivenSentence } from "./given.ts";
export type { Doc, Parser } from "./parser.ts";
export type * from "./types.ts";

// Without a bundler, the two packages lie side by side. A bundler leaves this code elsewhere, and copies no model.
function locate(code: string): URL {
  const here = import.meta.url;
  if (!here?.endsWith("/wasm/dist/index.js")) {
    throw new Error(`a bundle finds only the code "fi"; use: import model from "oksa-models/${code}"; load(model)`);
  }
  return new URL(`../../../oksa-models/dist/${code.toLowerCase()}.oksa`, here);
}

/** Opens a model: a language code, a URL, a path (in Node), bytes, or an import of `oksa-models/CODE`. */
export function load(model: ModelSource | PromiseLike<ModelSource> = "fi", options: LoadOptions = {}): Promise<Parser> {
  return loadOn({ open: openOnWeb, locate }, model, options);
}
