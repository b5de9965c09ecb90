// The text box. A browser takes seconds to lay a novel out in one, so a long text is shown a part at a time.
import { byId } from "./dom.ts";

const PART_LENGTH = 12_000;
/** The places to cut at, from the best. */
const CUTS = [/^.*\n[ \t]*\n/s, /^.*[.!?።؟]["”»]?\s/s, /^.*\s/s, /^.*[^\uD800-\uDBFF]/s];

function cutIntoParts(text: string): string[] {
  const parts = [];
  let start = 0;
  while (text.length - start > 2 * PART_LENGTH) {
    const least = start + PART_LENGTH / 2;
    const reach = text.slice(least, least + PART_LENGTH);
    const end = least + (CUTS.reduce((found, cut) => found || cut.exec(reach)?.[0].length || 0, 0) || reach.length);
    parts.push(text.slice(start, end));
    start = end;
  }
  return [...parts, text.slice(start)];
}

export class Editor {
  readonly box = byId<HTMLTextAreaElement>("text");
  readonly #number = byId<HTMLInputElement>("part");
  readonly #onChange: (isEdit: boolean) => void;
  #parts = [""];
  #shown = 0;

  /** `onChange` is called when the box shows something else, whether after an edit or a move to another part. */
  constructor(onChange: (isEdit: boolean) => void) {
    this.#onChange = onChange;
    this.box.addEventListener("input", () => this.#takeInput());
    this.box.addEventListener("paste", (event) => this.#takePaste(event));
    this.#number.addEventListener("change", () => this.#turnTo(Math.round(this.#number.valueAsNumber || 1) - 1));
    byId("previous").addEventListener("click", () => this.#turnTo(this.#shown - 1));
    byId("next").addEventListener("click", () => this.#turnTo(this.#shown + 1));
  }

  get text(): string {
    return this.#parts.join("");
  }

  get hasParts(): boolean {
    return this.#parts.length > 1;
  }

  replace(text: string): void {
    this.#parts = [""];
    this.#shown = 0;
    this.#replaceShown(text);
  }

  #replaceShown(text: string): void {
    this.#parts.splice(this.#shown, 1, ...cutIntoParts(text.replace(/\r\n?/g, "\n")));
    this.#show();
    this.#onChange(true);
  }

  #takeInput(): void {
    const { value } = this.box;
    if (value.length > 3 * PART_LENGTH) return this.#replaceShown(value);
    this.#parts[this.#shown] = value;
    this.#onChange(true);
  }

  #takePaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= 2 * PART_LENGTH) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.box;
    this.#replaceShown(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  #turnTo(part: number): void {
    this.#shown = Math.max(0, Math.min(part, this.#parts.length - 1));
    this.#show();
    this.#onChange(false);
  }

  #show(): void {
    const count = this.#parts.length;
    this.box.value = this.#parts[this.#shown];
    this.box.setSelectionRange(0, 0);
    this.box.scrollTop = 0;
    this.#number.value = `${this.#shown + 1}`;
    this.#number.max = byId("part-count").textContent = `${count}`;
    byId("parts").hidden = count === 1;
    byId<HTMLButtonElement>("previous").disabled = this.#shown === 0;
    byId<HTMLButtonElement>("next").disabled = this.#shown === count - 1;
  }
}
