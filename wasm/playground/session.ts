// Keeps the results in step with the text and the model.
import type { Pictures } from "oksa/pictures";

import { hideDetails, watchWords } from "./details.ts";
import { byId } from "./dom.ts";
import { Editor } from "./editor.ts";
import type { Choice } from "./languages.ts";
import { complain } from "./notice.ts";
import type { Remote } from "./remote.ts";
import { Results } from "./results.ts";
import { showAnalysis, showLoading, showModel, showTally } from "./status.ts";
import { drawPage, type View } from "./views.ts";
import type { Analysis } from "./worker.ts";

const TALLY_DELAY_MILLISECONDS = 300;

export class Session {
  readonly editor = new Editor((isEdit) => this.#update(isEdit));
  /** The model in use, and its language. */
  choice: Choice | undefined;
  language = "";
  readonly #remote: Remote;
  readonly #pictures: Pictures;
  readonly #results: Results;
  #analysis: Analysis = { sentences: [], conllu: [], milliseconds: 0 };
  #wanted: Choice | undefined;
  #isParsing = false;
  #isStale = false;
  #tallyTimer: number | undefined;

  constructor(remote: Remote, pictures: Pictures) {
    this.#remote = remote;
    this.#pictures = pictures;
    this.#results = new Results(pictures);
    watchWords(this.#results);
    byId("views").addEventListener("change", () => this.#draw());
  }

  get view(): View {
    return document.querySelector<HTMLInputElement>("#views :checked")!.value as View;
  }

  /** Returns false if another model was chosen meanwhile. After an error, the previous one stays in use. */
  async use(choice: Choice): Promise<boolean> {
    this.#wanted = choice;
    showLoading(true);
    try {
      const model = await this.#remote.call("open", choice.source instanceof URL ? choice.source.href : choice.source);
      if (this.#wanted !== choice) return false;
      this.choice = choice;
      this.language = this.editor.box.lang = this.#results.list.lang = model.language;
      showModel(model);
      return true;
    } catch (error) {
      if (this.#wanted !== choice) return false;
      throw new Error(`Could not open ${choice.name}: ${(error as Error).message}`, { cause: error });
    } finally {
      if (this.#wanted === choice) {
        this.#wanted = undefined;
        showLoading(false);
        this.#update(true);
      }
    }
  }

  /** The view as a file: the trees of the part that is shown, or the columns of the whole text. */
  async write(): Promise<Blob> {
    const { view } = this;
    if (view === "tree") return drawPage(this.#analysis.sentences, this.#pictures);
    return this.#remote.call("write", this.editor.text, view);
  }

  #update(isEdit: boolean): void {
    if (!this.choice || this.#wanted) return;
    this.#isStale = true;
    if (!this.#isParsing) this.#parse().catch(complain);
    if (!isEdit) return;
    clearTimeout(this.#tallyTimer);
    showTally(undefined);
    if (this.editor.hasParts)
      this.#tallyTimer = setTimeout(() => this.#tally().catch(complain), TALLY_DELAY_MILLISECONDS);
  }

  // Keys that are pressed during a parse share the next one.
  async #parse(): Promise<void> {
    this.#isParsing = true;
    try {
      while (this.#isStale) {
        this.#isStale = false;
        this.#analysis = await this.#remote.call("parse", this.editor.box.value);
        showAnalysis(this.#analysis);
        this.#draw();
      }
    } finally {
      this.#isParsing = false;
    }
  }

  async #tally(): Promise<void> {
    const timer = this.#tallyTimer;
    const tally = await this.#remote.call("tally", this.editor.text);
    if (tally && timer === this.#tallyTimer) showTally(tally);
  }

  #draw(): void {
    hideDetails();
    this.#results.show(this.#analysis, this.view);
    this.#results.reveal(this.editor.box.selectionStart);
  }
}
