// What `load` gives: a model, ready to parse.
import { Write } from "./abi.ts";
import type { Engine } from "./engine.ts";
import type { GivenSentence } from "./given.ts";
import { findParts, rankLemmas, segment } from "./lookup.ts";
import { checkNames } from "./options.ts";
import type { Compound, ConlluOptions, ModelInfo, ParseOptions, Sentence, Word } from "./types.ts";
import { write } from "./writer.ts";

export class Doc {
  /** The string that every `start` and `end` indexes. */
  readonly text: string;
  readonly sentences: Sentence[];
  readonly #parser: Parser;

  /** @internal */
  constructor(text: string, sentences: Sentence[], parser: Parser) {
    this.text = text;
    this.sentences = sentences;
    this.#parser = parser;
  }

  toConllu(options: ConlluOptions = {}): string {
    return this.#parser.toConllu(this.sentences, options);
  }
}

function checkText(text: unknown): asserts text is string {
  if (typeof text !== "string") throw new TypeError("the text must be a string; decode bytes first");
}

/** Needs no closing: the garbage collector frees it. */
export class Parser {
  readonly model: ModelInfo;
  /** The name of the SIMD kernels in use. */
  readonly kernels: string;
  readonly #first: Engine;
  /** A stream keeps an engine until it ends. A call that comes meanwhile makes another. */
  #idle: Engine | undefined;

  /** @internal */
  constructor(engine: Engine) {
    this.#first = this.#idle = engine;
    this.model = engine.describe();
    this.kernels = engine.heap.terminatedString(engine.heap.wasm.oksa_kernels(0));
  }

  parse(text: string, options: ParseOptions = {}): Doc {
    checkText(text);
    return this.#analyse(options, (engine, sentences) => {
      engine.append(text);
      while (engine.step(true, sentences));
      return text;
    });
  }

  /** Parses sentences that are already split into words. The document's text is their tokens, joined by spaces. */
  parseWords(given: readonly GivenSentence[], options: Omit<ParseOptions, "input"> = {}): Doc {
    checkNames(options, ["stages", "confidence"]);
    if (!Array.isArray(given)) throw new TypeError('expected a list of sentences, such as [["Kissa", "istuu"]]');
    return this.#analyse({ ...options, input: "vertical" }, (engine, sentences) => engine.submit(given, sentences));
  }

  /** Gives the sentences of one document as they are found, in bounded memory. Its chunks may end anywhere. */
  async *stream(
    text: string | Iterable<string> | AsyncIterable<string>,
    options: ParseOptions = {},
  ): AsyncGenerator<Sentence, void, undefined> {
    const engine = this.#take();
    try {
      engine.start(options);
      for await (const chunk of typeof text === "string" ? [text] : text) {
        checkText(chunk);
        engine.append(chunk);
        yield* steps(engine, false);
      }
      yield* steps(engine, true);
    } finally {
      this.#idle = engine;
    }
  }

  /** Writes any sentences: streamed, cloned or edited ones too. */
  toConllu(sentences: readonly Sentence[], options: ConlluOptions = {}): string {
    checkNames(options, ["ranges", "morphs"]);
    if (!Array.isArray(sentences)) throw new TypeError("expected a list of sentences, such as doc.sentences");
    const flags = (options.ranges ? Write.ranges : 0) | (options.morphs ? Write.morphs : 0);
    const { heap } = this.#first;
    return sentences.map((sentence) => write(heap, heap.wasm.oksa_write_conllu, sentence, flags)).join("");
  }

  /** The morphs of one word. Joined, they give it back. */
  segment(word: string): string[] {
    return segment(this.#first, word);
  }

  /** The likeliest lemmas of a word out of context, best first and without compound marks. */
  lemmas(word: string, most = 3): string[] {
    return rankLemmas(this.#first, word, most);
  }

  /** Splits a compound. A parsed word is split by its own lemma, and its parts' spans index the document. */
  parts(word: string | Word): Compound {
    return findParts(this.#first, word);
  }

  #take(): Engine {
    const engine = this.#idle ?? this.#first.copy();
    this.#idle = undefined;
    return engine;
  }

  #analyse(options: ParseOptions, run: (engine: Engine, sentences: Sentence[]) => string): Doc {
    const engine = this.#take();
    try {
      const sentences: Sentence[] = [];
      engine.start(options);
      return new Doc(run(engine, sentences), sentences, this);
    } finally {
      this.#idle = engine;
    }
  }
}

function* steps(engine: Engine, isLast: boolean): Generator<Sentence> {
  for (let isWaiting = true; isWaiting;) {
    const sentences: Sentence[] = [];
    isWaiting = engine.step(isLast, sentences);
    yield* sentences;
  }
}
