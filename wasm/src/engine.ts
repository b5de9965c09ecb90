// One instance of the runtime, which parses one document at a time. Its memory holds the model, the lexicon, the arena
// and a chunk of text, in that order, and the garbage collector frees it whole.
import { Feed, InfoAt, type RuntimeExports, STAGES, Status } from "./abi.ts";
import { type GivenSentence, putPassages } from "./given.ts";
import { Heap } from "./heap.ts";
import { encodeOptions } from "./options.ts";
import { type Excerpt, Reader } from "./reader.ts";
import type { ModelInfo, ParseOptions, Sentence } from "./types.ts";

const CACHE_LINE = 64;
/** In UTF-16 units. Text is fed in chunks because a module's memory never shrinks. */
const CHUNK_LENGTH = 1 << 14;

export class Engine {
  readonly heap: Heap<RuntimeExports>;
  /** The address of the opened model. */
  readonly model: number;
  readonly #module: WebAssembly.Module;
  readonly #modelSize: number;
  readonly #reader: Reader;
  #lexiconText: string | undefined;
  #lexicon = 0;
  #arenaStart: number;
  #parser = 0;
  #options = "";
  /** What has been given, from the end of the last sentence. The runtime has seen `#fed` units of it. */
  #rest: Excerpt = { text: "", offset: 0 };
  #fed = 0;

  constructor(module: WebAssembly.Module, model: Uint8Array) {
    const heap = (this.heap = new Heap<RuntimeExports>(module));
    const address = heap.reserve(model.length, CACHE_LINE);
    heap.bytes.set(model, address);
    this.#module = module;
    this.#modelSize = model.length;
    this.model = this.result(heap.wasm.oksa_model_open(address, model.length, heap.results));
    this.#reader = new Reader(heap, heap.top);
    this.#arenaStart = heap.top;
  }

  /** Comes before the first document. */
  useLexicon(text: string): void {
    const { heap } = this;
    const { wasm, results } = heap;
    const address = heap.store(text);
    const size = heap.top - address;
    const room = this.result(wasm.oksa_lexicon_size(address, size, results));
    const status = wasm.oksa_lexicon_init(this.model, address, size, heap.reserve(room), room, results, results + 4);
    this.#lexicon = this.result(status, `lexicon, line ${heap.result(1)}: `);
    this.#lexiconText = text;
    this.#arenaStart = heap.top;
  }

  copy(): Engine {
    const model = this.heap.bytes.subarray(this.model, this.model + this.#modelSize);
    const engine = new Engine(this.#module, model);
    if (this.#lexiconText !== undefined) engine.useLexicon(this.#lexiconText);
    return engine;
  }

  describe(): ModelInfo {
    const { heap } = this;
    return heap.borrow(() => {
      const info = heap.reserveCells(InfoAt.cells);
      heap.cells[info + InfoAt.size] = InfoAt.cells * 4;
      this.result(heap.wasm.oksa_model_describe(this.model, info << 2));
      return {
        language: heap.string(info + InfoAt.language),
        licence: heap.string(info + InfoAt.licence),
        credit: heap.string(info + InfoAt.credit),
        stages: STAGES.filter((_, bit) => (heap.cells[info + InfoAt.stages] >> bit) & 1),
        wordLimit: heap.cells[info + InfoAt.wordLimit],
        bytes: this.#modelSize,
      };
    });
  }

  /** Starts a document. While the options stay the same, the parser keeps its cache of words. */
  start(options: ParseOptions): void {
    const fields = encodeOptions(options);
    const key = fields.join();
    if (key !== this.#options) this.#setUp(fields);
    this.#options = key;
    this.heap.wasm.oksa_reset(this.#parser);
    this.#rest = { text: "", offset: 0 };
    this.#fed = 0;
  }

  append(text: string): void {
    this.#rest.text += text;
  }

  /** Feeds a chunk of what was appended, and adds the sentences that it completes. Returns whether more is waiting. */
  step(isLast: boolean, sentences: Sentence[]): boolean {
    const { heap } = this;
    const { text, offset } = this.#rest;
    // The runtime reads an unfinished sentence again from its start, so a long one must grow by doubling.
    if (!isLast && this.#fed > CHUNK_LENGTH && text.length < 2 * this.#fed) return false;
    let length = Math.min(text.length, this.#fed + Math.max(this.#fed, CHUNK_LENGTH));
    const isAll = length === text.length;
    const kind = isAll && isLast ? Feed.end : Feed.more;
    if (kind !== Feed.end && (text.charCodeAt(length - 1) & 0xfc00) === 0xd800) length--;
    heap.borrow(() => {
      const address = heap.store(text.slice(0, length));
      this.result(heap.wasm.oksa_feed(this.#parser, address, heap.top - address, kind));
      this.result(this.#drain(this.#rest, sentences));
      const pending = kind === Feed.end ? 0 : heap.wasm.oksa_pending(this.#parser);
      this.#fed = heap.decode(heap.top - pending, pending).length;
    });
    const taken = length - this.#fed;
    this.#rest = { text: text.slice(taken), offset: offset + taken };
    return !isAll;
  }

  /** Returns the text that the spans count in. */
  submit(given: readonly GivenSentence[], sentences: Sentence[]): string {
    const { heap } = this;
    return heap.borrow(() => {
      const { address, text } = putPassages(heap, given);
      this.result(heap.wasm.oksa_submit(this.#parser, address, given.length));
      const status = this.#drain({ text, offset: 0 }, sentences);
      this.result(status, `sentence ${sentences.length + 1}, word ${heap.wasm.oksa_error_position(this.#parser)}: `);
      return text;
    });
  }

  #drain(excerpt: Excerpt, sentences: Sentence[]): number {
    const { heap } = this;
    let status;
    while ((status = heap.wasm.oksa_next(this.#parser, heap.results)) === Status.ok) {
      this.#reader.read(heap.result() >> 2, excerpt, sentences);
    }
    return status;
  }

  #setUp(fields: number[]): void {
    const { heap } = this;
    const { wasm, results } = heap;
    this.#options = "";
    heap.top = this.#arenaStart;
    const struct = [0, ...fields, 0, this.#lexicon];
    struct[0] = struct.length * 4;
    const options = heap.reserve(struct[0]);
    heap.cells.set(struct, options >> 2);
    const size = this.result(wasm.oksa_arena_size(this.model, options, 0, results));
    this.#parser = this.result(wasm.oksa_parser_init(this.model, options, heap.reserve(size), size, results));
  }

  /** Throws the runtime's message for an error, or returns the call's first result. */
  result(status: number, where = ""): number {
    const { heap } = this;
    if (status > Status.needText) throw new Error(where + heap.terminatedString(heap.wasm.oksa_status_message(status)));
    return heap.result();
  }
}
