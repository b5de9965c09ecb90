// What the package gives and takes. Results are plain data, and their spans count UTF-16 units of the caller's text.

export interface Word {
  /** Counted from 1 in its sentence. */
  id: number;
  form: string;
  /** Like the other columns, null if it was not computed or the word has none. */
  lemma: string | null;
  upos: string | null;
  xpos: string | null;
  /** As in CoNLL-U: `Case=Ine|Number=Sing`. */
  feats: string | null;
  /** The id of the word that this one depends on, or 0 for the root. */
  head: number | null;
  deprel: string | null;
  /** Joined, they give `form`. */
  morphs: string[];
  /** A part of a multiword token has a span of its own if it is a plain cut, else the token's. */
  start: number;
  end: number;
  /** The probability that `upos` is right. This and the next two come with the option `confidence`. */
  uposConfidence?: number;
  headConfidence?: number;
  /** The model's treebank did not have this form. */
  unseen?: boolean;
}

/** A piece of the text, which is one word or, like Finnish `ettei`, several. */
export interface Token {
  form: string;
  start: number;
  end: number;
  spacesAfter: string;
  /** An index into the sentence's `words`. */
  firstWord: number;
  wordCount: number;
}

export interface Sentence {
  /** Counted from 1 in its document. */
  id: number;
  /** Without the spaces around it. */
  text: string;
  start: number;
  end: number;
  startsParagraph: boolean;
  spacesBefore: string;
  words: Word[];
  tokens: Token[];
}

/** A word that the caller has split off. Any column that it has stands, and guides the rest. */
export interface GivenWord {
  form: string;
  lemma?: string | null;
  upos?: string | null;
  xpos?: string | null;
  feats?: string | null;
  head?: number | null;
  deprel?: string | null;
  /** True by default. */
  spaceAfter?: boolean;
  /** The multiword token that starts at this word. */
  token?: { form: string; wordCount: number };
}

export interface Part {
  form: string;
  lemma: string;
  start: number;
  end: number;
}

export interface Compound {
  /** The whole word's, without the marks that a treebank puts between the parts. */
  lemma: string;
  /** A word that is no compound is its own one part. */
  parts: Part[];
}

export type Stage = "tokens" | "morphs" | "tags" | "lemmas" | "tree";

/** Running text; a sentence a line; the same with spaces between its words; or a word a line. */
export type Input = "text" | "lines" | "horizontal" | "vertical";

export interface ParseOptions {
  /** "text" by default. */
  input?: Input | undefined;
  /** What to compute; by default all that the model has. */
  stages?: readonly Stage[] | undefined;
  confidence?: boolean | undefined;
}

export interface ConlluOptions {
  /** Adds `TokenRange=START:END`, in UTF-16 units. */
  ranges?: boolean | undefined;
  /** Adds `Morphs=talo+ssa`. */
  morphs?: boolean | undefined;
}

export interface ModelInfo {
  language: string;
  licence: string;
  /** The data that the model was trained on, and its authors. */
  credit: string;
  stages: Stage[];
  /** The most words that are parsed together. */
  wordLimit: number;
  bytes: number;
}

/** A path or address, or the bytes themselves. */
export type FileSource = string | URL | ArrayBuffer | ArrayBufferView | Blob | Response;

/** Also a language code, or a module of `oksa-models`. */
export type ModelSource = FileSource | { readonly default: FileSource };

export interface Progress {
  /** In bytes. */
  loaded: number;
  /** Null until the end, if the server does not tell the size or compresses the file. */
  total: number | null;
}

export interface ModuleOptions {
  /** The `.wasm` to run, where the package's own cannot be fetched from beside its code. */
  wasm?: FileSource | WebAssembly.Module | undefined;
}

export interface LoadOptions extends ModuleOptions {
  /** The text of a lexicon: your own tokens, abbreviations and lemmas. */
  lexicon?: string | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  signal?: AbortSignal | undefined;
}
