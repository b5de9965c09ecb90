// Parses away from the page's thread. Jobs overlap: a key press is answered in the middle of a novel.
import { load, type ModelInfo, type Parser, type Progress, type Sentence } from "oksa";

import { CSV_HEADING, toCsv } from "./columns.ts";

export interface Tally {
  sentences: number;
  words: number;
  milliseconds: number;
}

export interface Analysis {
  sentences: Sentence[];
  conllu: string[];
  milliseconds: number;
}

export type Request = { id: number; job: keyof Jobs; values: unknown[] };
export type Reply = { id: number; result?: unknown; error?: string } | { progress: Progress };
export type Jobs = typeof jobs;

const OPTIONS = { confidence: true };
const LONGEST_TURN_MILLISECONDS = 20;

let nlp: Parser;
let loading: AbortController | undefined;
let latestTally = 0;

/** Lets other messages in, without the delay that a timer has. */
function giveWay(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

async function* sentencesOf(parser: Parser, text: string): AsyncGenerator<Sentence> {
  let turnStart = performance.now();
  for await (const sentence of parser.stream(text, OPTIONS)) {
    yield sentence;
    if (performance.now() - turnStart < LONGEST_TURN_MILLISECONDS) continue;
    await giveWay();
    turnStart = performance.now();
  }
}

const jobs = {
  async open(source: string | File): Promise<ModelInfo> {
    loading?.abort();
    loading = new AbortController();
    const opened = await load(typeof source === "string" ? new URL(source) : source, {
      onProgress: (progress) => postMessage({ progress } satisfies Reply),
      signal: loading.signal,
    });
    // This refuses a model that cannot read raw text, and has the engine compile its code before the first key press.
    opened.parse("Aa bb, cc 12. ".repeat(100), OPTIONS);
    nlp = opened;
    return nlp.model;
  },

  async parse(text: string): Promise<Analysis> {
    const start = performance.now();
    const { sentences } = nlp.parse(text, OPTIONS);
    const milliseconds = performance.now() - start;
    return { sentences, conllu: sentences.map((one) => nlp.toConllu([one], { morphs: true })), milliseconds };
  },

  /** Gives null if a later call has taken over. */
  async tally(text: string): Promise<Tally | null> {
    const turn = ++latestTally;
    const start = performance.now();
    const tally = { sentences: 0, words: 0 };
    for await (const sentence of sentencesOf(nlp, text)) {
      if (turn !== latestTally) return null;
      tally.sentences += 1;
      tally.words += sentence.words.length;
    }
    return { ...tally, milliseconds: performance.now() - start };
  },

  async write(text: string, format: "table" | "conllu"): Promise<Blob> {
    const parser = nlp;
    const pieces = format === "table" ? [CSV_HEADING] : [];
    for await (const sentence of sentencesOf(parser, text)) {
      pieces.push(format === "table" ? toCsv(sentence) : parser.toConllu([sentence], { morphs: true }));
    }
    return new Blob(pieces, { type: "text/plain" });
  },
};

addEventListener("message", async ({ data: { id, job, values } }: MessageEvent<Request>) => {
  try {
    postMessage({ id, result: await Reflect.apply(jobs[job], jobs, values) } satisfies Reply);
  } catch (error) {
    postMessage({ id, error: (error as Error).message } satisfies Reply);
  }
});
