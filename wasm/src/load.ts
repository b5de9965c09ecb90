// `load`, for any platform.
import { Engine } from "./engine.ts";
import { checkSize, compile, naming, type Open, readBytes } from "./files.ts";
import { checkNames } from "./options.ts";
import { Parser } from "./parser.ts";
import type { FileSource, LoadOptions, ModelSource } from "./types.ts";

export interface Platform {
  open: Open;
  /** Where `oksa-models` has the model of a language. */
  locate(code: string): string | URL;
}

const LANGUAGE_CODE = /^[a-z]{2,3}(?:[-_][a-z\d]+)*$/i;

// A module whose one function is i32x4.relaxed_dot_i8x16_i7x16_add_s of its parameter, three times.
const RELAXED_PROBE =
  "\0asm\x01\0\0\0\x01\x06\x01\x60\x01\x7b\x01\x7b\x03\x02\x01\0\x0a\x0d\x01\x0b\0 \0 \0 \0\xfd\x93\x02\x0b";

// Bundlers copy a file only if it is named in exactly this form.
function runtimeAddress(): URL {
  return WebAssembly.validate(Uint8Array.from(RELAXED_PROBE, (byte) => byte.charCodeAt(0)))
    ? new URL("./oksa-relaxed.wasm", import.meta.url)
    : new URL("./oksa.wasm", import.meta.url);
}

function resolve(source: ModelSource, platform: Platform): FileSource {
  if (typeof source === "object" && source !== null && "default" in source) return source.default;
  if (typeof source !== "string" || !LANGUAGE_CODE.test(source)) return source;
  return source.toLowerCase() === "fi" ? new URL("./fi.oksa", import.meta.url) : platform.locate(source);
}

export async function loadOn(
  platform: Platform,
  model: ModelSource | PromiseLike<ModelSource>,
  options: LoadOptions,
): Promise<Parser> {
  checkNames(options, ["lexicon", "onProgress", "signal", "wasm"]);
  const { lexicon, onProgress, signal } = options;
  if (lexicon !== undefined && typeof lexicon !== "string") throw new TypeError("the lexicon must be a string");
  const source = resolve(await model, platform);
  const [module, bytes] = await Promise.all([
    compile(runtimeAddress(), options, platform.open),
    naming(source, () => readBytes(source, platform.open, options), signal),
  ]);
  signal?.throwIfAborted();
  checkSize(bytes.length);
  const engine = await naming(source, async () => new Engine(module, bytes));
  if (lexicon !== undefined) engine.useLexicon(lexicon);
  onProgress?.({ loaded: bytes.length, total: bytes.length });
  return new Parser(engine);
}
