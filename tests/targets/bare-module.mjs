// Drives a bare .wasm through oksa.h alone, with no package around it.
const OK = 0;
const DONE = 1;
const FEED_END = 0;
const UNIT_CODE_POINTS = 1;
const WRITE_RANGES_AND_MORPHS = 3;
const PAGE_BYTES = 1 << 16;
const OUTPUT_BYTES = 1 << 22;

export class BareModule {
  #wasm;
  #top;
  #results;
  #output;
  #parser;
  #flags;

  // `detailed` asks for ranges, morphs and confidences.
  constructor(module, model, { detailed = false } = {}) {
    this.#wasm = new WebAssembly.Instance(module, {}).exports;
    this.#wasm._initialize?.();
    this.#top = this.#wasm.__heap_base.value;
    this.#results = this.#reserve(8);
    this.#output = this.#reserve(OUTPUT_BYTES);
    this.#flags = detailed ? WRITE_RANGES_AND_MORPHS : 0;

    const fields = Uint32Array.of(0, 0, 0, UNIT_CODE_POINTS, Number(detailed), 0, 0);
    fields[0] = fields.byteLength;
    const options = this.#store(new Uint8Array(fields.buffer));
    const opened = this.#call("oksa_model_open", this.#store(model), model.length, this.#results);
    const arenaBytes = this.#call("oksa_arena_size", opened, options, this.#results + 4, this.#results);
    this.#parser = this.#call("oksa_parser_init", opened, options, this.#reserve(arenaBytes), arenaBytes, this.#results);
  }

  // Calls `take` with each sentence's CoNLL-U, as bytes that are valid during that call.
  parse(text, take) {
    const top = this.#top;
    this.#call("oksa_feed", this.#parser, this.#store(text), text.length, FEED_END);
    const { oksa_next: next, oksa_write_conllu: write, memory } = this.#wasm;
    const result = new Uint32Array(memory.buffer, this.#results, 1);
    for (let status; (status = next(this.#parser, this.#results)) !== DONE; ) {
      this.#check(status);
      this.#check(write(result[0], this.#flags, this.#output, OUTPUT_BYTES, this.#results));
      take(new Uint8Array(memory.buffer, this.#output, result[0]));
    }
    this.#top = top;
  }

  #reserve(bytes) {
    const address = Math.ceil(this.#top / 64) * 64;
    this.#top = address + bytes;
    const lacking = this.#top - this.#wasm.memory.buffer.byteLength;
    if (lacking > 0) this.#wasm.memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return address;
  }

  #store(bytes) {
    const address = this.#reserve(bytes.length);
    new Uint8Array(this.#wasm.memory.buffer).set(bytes, address);
    return address;
  }

  // Returns what the function left in the first result.
  #call(name, ...values) {
    this.#check(this.#wasm[name](...values));
    return new DataView(this.#wasm.memory.buffer).getUint32(this.#results, true);
  }

  #check(status) {
    if (status === OK) return;
    const message = new Uint8Array(this.#wasm.memory.buffer, this.#wasm.oksa_status_message(status));
    throw new Error(new TextDecoder().decode(message.subarray(0, message.indexOf(0))));
  }
}
