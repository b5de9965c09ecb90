// Every target and kernel set gives the native command's bytes. scripts/checks/30-targets builds what this runs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { BareModule } from "./bare-module.mjs";

const WASM_BYTES = 100_000;
const GZIPPED_WASM_BYTES = 45_000;
const TREEBANK = "tests/fixtures/tiny.conllu";
const FIXED_MODEL = "tests/fixtures/version-1.oksa";
const MODELS = [FIXED_MODEL, "models/fi-nano.oksa"];
// It moves only if a model that users already have would parse differently, or the text below changes. A commit that
// moves it says why.
const SIGNATURE = "a2c348adceb3de55";

function run([program, ...parameters], variables = {}) {
  const env = { ...process.env, OKSA_SIMD: undefined, ...variables };
  return execFileSync(program, parameters, { env, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
}

const folder = mkdtempSync(join(tmpdir(), "oksa-targets-"));
after(() => rmSync(folder, { recursive: true }));

const sentences = [...readFileSync(TREEBANK, "utf8").matchAll(/^# text = (.*)$/gm)].map((match) => match[1]);
const endless = sentences.join(" ").toLowerCase().replaceAll(/[.!?"]/g, "");
const text = Buffer.from([sentences.join(" "), readFileSync("tests/fixtures/awkward.txt"), endless].join("\n\n"));
const textFile = join(folder, "text.txt");
writeFileSync(textFile, text);

const byMoves = join(folder, "moves.oksa");
const study = ["--parser", "2planar", "--features", "default,roots,suffixes,signatures,clusters", "--epochs", "10"];
run(["build/oksa", "train", TREEBANK, "-o", byMoves, "--size", "nano", ...study]);

const parse = (model) => ["build/oksa", "parse", "-m", model, "--ranges", "--morphs", "--confidence", textFile];
const expected = new Map([...MODELS, byMoves].map((model) => [model, run(parse(model), { OKSA_SIMD: "scalar" })]));

test("the fixed parse has its signature", () =>
  assert.equal(hash("sha256", expected.get(FIXED_MODEL)).slice(0, SIGNATURE.length), SIGNATURE));

function assertNativeBytes(produce, models = expected.keys()) {
  for (const model of models) {
    const conllu = expected.get(model);
    assert.match(conllu, /\troot\t/);
    assert.deepEqual(produce(model).split("\n"), conllu.split("\n"));
  }
}

for (const [target, program] of [
  ["this processor", ["build/tests/parse_in_c"]],
  ["AArch64", ["qemu-aarch64", "-cpu", "max", "build-aarch64/tests/parse_in_c"]],
]) {
  const kernelSets = run(program).trim().split("\n");
  test(`${target} has SIMD kernels`, () => assert.ok(kernelSets.length > 1));
  for (const kernels of kernelSets) {
    test(`${target} with ${kernels} kernels`, () =>
      assertNativeBytes((model) => run([...program, model, textFile], { OKSA_SIMD: kernels })));
  }
}

test("AArch64 without the dot product chooses kernels that it can run", () =>
  assertNativeBytes((model) =>
    run(["qemu-aarch64", "-cpu", "cortex-a53", "build-aarch64/tests/parse_in_c", model, textFile]),
  ));

// Emulated SSE2 is slow, so it gets only a small model.
test("the command runs on an x86-64 with only SSE2", { skip: process.arch !== "x64" }, () =>
  assertNativeBytes((model) => run(["qemu-x86_64", "-cpu", "qemu64", ...parse(model)]), [byMoves]),
);

for (const file of ["build-wasm/oksa.wasm", "build-wasm/oksa-relaxed.wasm"]) {
  const bytes = readFileSync(file);
  const module = new WebAssembly.Module(bytes);

  test(`${file} has no imports`, () => assert.deepEqual(WebAssembly.Module.imports(module), []));

  test(`${file} is within its budget`, (context) => {
    const gzipped = gzipSync(bytes, { level: 9 }).length;
    context.diagnostic(`${bytes.length} bytes, ${gzipped} gzipped`);
    assert.ok(bytes.length <= WASM_BYTES && gzipped <= GZIPPED_WASM_BYTES);
  });

  test(`${file} in Node`, () =>
    assertNativeBytes((model) => {
      let conllu = "";
      const parser = new BareModule(module, readFileSync(model), { detailed: true });
      parser.parse(text, (sentence) => (conllu += new TextDecoder().decode(sentence)));
      return conllu;
    }, MODELS));

  test(`${file} refuses a model that needs the extra parsers`, () =>
    assert.throws(() => new BareModule(module, readFileSync(byMoves)), /feature/));
}
