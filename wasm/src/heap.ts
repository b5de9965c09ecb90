// An instance of a module, and its memory above the module's own, which is handed out as a stack.
import type { Exports } from "./abi.ts";

const PAGE_BYTES = 1 << 16;
/** Below this many characters, a loop is quicker than a call into the platform. */
const SHORT_STRING = 32;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Heap<Functions extends Exports = Exports> {
  readonly wasm: Functions;
  /** Views of the memory, which are replaced whenever it grows. */
  bytes!: Uint8Array<ArrayBuffer>;
  cells!: Int32Array;
  floats!: Float32Array;
  /** The first free byte. Lowering it frees what lies above. */
  top: number;
  /** The address of two cells for a function's results. */
  readonly results: number;

  constructor(module: WebAssembly.Module) {
    this.wasm = new WebAssembly.Instance(module).exports as unknown as Functions;
    this.wasm._initialize?.();
    this.top = this.wasm.__heap_base.value;
    this.#view();
    this.results = this.reserve(8);
  }

  #view(): void {
    const { buffer } = this.wasm.memory;
    this.bytes = new Uint8Array(buffer);
    this.cells = new Int32Array(buffer);
    this.floats = new Float32Array(buffer);
  }

  reserve(size: number, alignment = 8): number {
    const address = Math.ceil(this.top / alignment) * alignment;
    const lacking = address + size - this.bytes.length;
    if (lacking > 0) {
      this.wasm.memory.grow(Math.ceil(lacking / PAGE_BYTES));
      this.#view();
    }
    this.top = address + size;
    return address;
  }

  /** Returns the index of the first of `count` zeroed cells. */
  reserveCells(count: number): number {
    const first = this.reserve(count * 4) >> 2;
    this.cells.fill(0, first, first + count);
    return first;
  }

  /** Frees whatever `use` reserves. */
  borrow<Result>(use: () => Result): Result {
    const { top } = this;
    try {
      return use();
    } finally {
      this.top = top;
    }
  }

  result(index = 0): number {
    return this.cells[(this.results >> 2) + index];
  }

  /** Stores text as UTF-8, from the address returned up to `top`. A lone surrogate becomes U+FFFD, of the same length. */
  store(text: string): number {
    const address = this.reserve(text.length * 3, 1);
    const { bytes } = this;
    let size = 0;
    if (text.length < SHORT_STRING) {
      for (let unit; (unit = text.charCodeAt(size)) < 0x80; size++) bytes[address + size] = unit;
    }
    if (size < text.length) size = encoder.encodeInto(text, bytes.subarray(address, this.top)).written;
    this.top = address + size;
    return address;
  }

  /** Fills the zeroed oksa_string at a cell. */
  putString(cell: number, text: string | null | undefined): void {
    if (text === null || text === undefined) return;
    if (typeof text !== "string") throw new TypeError(`expected a string, not ${typeof text}`);
    const address = this.store(text);
    this.cells[cell] = address;
    this.cells[cell + 1] = this.top - address;
  }

  putUint64(cell: number, value: number): void {
    this.cells[cell] = value;
    this.cells[cell + 1] = value / 2 ** 32;
  }

  decode(address: number, size: number): string {
    const { bytes } = this;
    const end = address + size;
    if (size > SHORT_STRING) return decoder.decode(bytes.subarray(address, end));
    let text = "";
    for (let at = address; at < end;) {
      let code = bytes[at++];
      if (code >= 0xf0) return decoder.decode(bytes.subarray(address, end));
      if (code >= 0xe0) code = ((code & 0xf) << 12) | ((bytes[at++] & 0x3f) << 6) | (bytes[at++] & 0x3f);
      else if (code >= 0x80) code = ((code & 0x1f) << 6) | (bytes[at++] & 0x3f);
      text += String.fromCharCode(code);
    }
    return text;
  }

  /** The oksa_string at a cell. */
  string(cell: number): string {
    return this.decode(this.cells[cell], this.cells[cell + 1]);
  }

  terminatedString(address: number): string {
    return this.decode(address, this.bytes.indexOf(0, address) - address);
  }
}
