import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { load } from "oksa";

import { listen } from "./browser.js";
import { codes, modelFile, prose, root } from "./texts.js";

const GZIPPED_BUDGET = 55_000;
const bytes = readFileSync(modelFile("tr"));
const shipped = (name) => readFileSync(join(root, "wasm/dist", name));

test("a model comes from a code, a path, a URL, bytes or an import", async () => {
  using server = await listen((_, response) => response.end(bytes));
  const unaligned = Buffer.concat([Buffer.of(0), bytes]).subarray(1);
  for (const source of [
    "tr",
    "TR",
    modelFile("tr"),
    pathToFileURL(modelFile("tr")),
    pathToFileURL(modelFile("tr")).href,
    server.url,
    fetch(server.url),
    unaligned,
    new Uint8Array(bytes).buffer,
    new Blob([bytes]),
    import("oksa-models/tr"),
    (await import("oksa-models/tr")).default,
  ]) {
    assert.equal((await load(source)).model.language, "tr");
  }
  assert.equal((await load()).model.language, "fi");
});

test("a download reports its progress, with a total only where that is known", async () => {
  for (const [body, headers, total] of [
    [bytes, { "content-length": bytes.length }, bytes.length],
    [gzipSync(bytes, { level: 1 }), { "content-encoding": "gzip" }, null],
  ]) {
    using server = await listen((_, response) => response.setHeaders(new Map(Object.entries(headers))).end(body));
    const reports = [];
    await load(server.url, { onProgress: (report) => reports.push(report) });
    assert.deepEqual(reports.pop(), { loaded: bytes.length, total: bytes.length });
    assert.ok(reports.length > 1);
    assert.ok(
      reports.every((report, index) => report.total === total && report.loaded > (reports[index - 1]?.loaded ?? 0)),
    );
  }
});

test("a download can be aborted", async () => {
  using server = await listen((_, response) => response.write(bytes.subarray(0, 1000)));
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(load(server.url, options), { name: "AbortError" });
});

test("a bad model is refused with its name and the cause", async () => {
  using server = await listen(({ url }, response) => {
    if (url === "/huge") response.setHeader("content-length", 1e9).write("x");
    else response.writeHead(url === "/page" ? 200 : 404).end("<!doctype html><title>Not a model at all</title>");
  });
  for (const [source, message] of [
    ["xx", /no model "xx"; choose from fi, .*tr/],
    ["./absent.oksa", /absent\.oksa: ENOENT/],
    [`${server.url}absent`, /absent: the server answered 404/],
    [`${server.url}page`, /page: not an Oksa model/],
    [`${server.url}huge`, /more than 256 MB/],
    [new Uint8Array(), /^Error: not an Oksa model$/],
    [bytes.subarray(0, -4), /truncated or damaged/],
    [bytes.with(1e5, bytes[1e5] ^ 1), /truncated or damaged/],
    [42, /^TypeError: expected a language code/],
    [null, /^TypeError: expected a language code/],
  ]) {
    await assert.rejects(load(source), message);
  }
});

test("relaxed SIMD is used where the engine has it, and the results are the same without", async (context) => {
  const relaxed = await load("fi");
  context.mock.method(WebAssembly, "validate", () => false);
  const plain = await load("fi");
  assert.match(relaxed.kernels, /relaxed/);
  assert.doesNotMatch(plain.kernels, /relaxed/);
  assert.deepEqual(plain.parse(prose).sentences, relaxed.parse(prose).sentences);
  assert.equal((await load("fi", { wasm: shipped("oksa-relaxed.wasm") })).kernels, relaxed.kernels);
});

test("each package states the licence and the credit of its models", async () => {
  for (const code of codes) {
    const notice = readFileSync(join(root, code === "fi" ? "wasm/dist/NOTICE" : "wasm/models/dist/NOTICE"), "utf8");
    const { licence, credit } = (await load(code)).model;
    assert.ok(licence && credit, code);
    assert.ok(notice.includes(`${code}.oksa:\n\nLicence: ${licence}\nCredit: ${credit}`), code);
  }
});

test("the browser's entries import nothing, and never await at the top", () => {
  for (const code of ["index.js", "pictures.js"].map((name) => shipped(name).toString())) {
    assert.doesNotMatch(code, /^import |\bimport\(|node:|\brequire\(/m);
    // A plain function's body may not await.
    assert.doesNotThrow(() => Function(code.replaceAll("import.meta", "meta").replace(/^export .*/m, "")));
  }
});

test("the code and either module are within the budget, and the pictures are not in them", (context) => {
  for (const module of ["oksa.wasm", "oksa-relaxed.wasm"]) {
    const sizes = ["index.js", module].map((name) => gzipSync(shipped(name), { level: 9 }).length);
    context.diagnostic(`index.js and ${module}: ${sizes.join(" + ")} bytes gzipped`);
    assert.ok(sizes[0] + sizes[1] <= GZIPPED_BUDGET);
    assert.ok(!shipped(module).includes("<svg"));
  }
});
