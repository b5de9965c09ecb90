// The packages as users get them: packed, installed outside the checkout, and run in each kind of app.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { load } from "oksa";
import { loadPictures } from "oksa/pictures";
import { build, createServer } from "vite";

import { analyse } from "./app/analyse.js";
import { launch, launchWithExtension, serve } from "./browser.js";
import { root } from "./texts.js";

const folder = mkdtempSync(join(tmpdir(), "oksa-web-"));
const [source, app, appFromGit] = ["source", "app", "from-git"].map((name) => join(folder, name));
const expected = await analyse(load, loadPictures, "tr");
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function run(cwd, program, ...parameters) {
  const npm = { npm_config_prefer_offline: "true", npm_config_audit: "false" };
  // With this set to nothing, each install compiles the modules too.
  const env = { OKSA_WASM_MODULES: join(root, "build-wasm"), ...process.env, ...npm };
  return execFileSync(program, parameters, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

const runModule = (cwd, code) => run(cwd, "node", "--input-type=module", "--eval", code);

// A fresh repository of the working tree, with nothing built or installed. Three models are enough, and pack quicker.
const files = run(root, "scripts/sources", ":!*.oksa").trimEnd().split("\n");
for (const file of [...files, "models/fi.oksa", "models/tr.oksa", "models/fi-nano.oksa"]) {
  cpSync(join(root, file), join(source, file));
}
const git = ["git", "-c", "core.compression=0", "-c", "user.name=Test", "-c", "user.email=test@example.org"];
for (const call of [["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]]) run(source, ...git, ...call);

const tarballs = [[], ["--workspace", "oksa-models"]].map((which) =>
  join(
    source,
    run(source, "npm", "pack", ...which)
      .trimEnd()
      .split("\n")
      .at(-1),
  ),
);
cpSync(join(import.meta.dirname, "app"), app, { recursive: true });
run(app, "npm", "install", ...tarballs);

async function visit(url, evaluate) {
  await using page = await browser.newPage();
  await page.goto(url);
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  return await page.evaluate(evaluate);
}

test("in Node, with no other package", () => {
  assert.equal(runModule(app, `import { result } from "./by-name.js"; process.stdout.write(await result)`), expected);
  assert.deepEqual(readdirSync(join(app, "node_modules")).toSorted(), [".package-lock.json", "oksa", "oksa-models"]);
  assert.equal(run(app, "node", "--input-type=commonjs", "--print", `typeof require("oksa").load`), "function\n");
});

test("from the repository's git URL", () => {
  mkdirSync(appFromGit);
  writeFileSync(join(appFromGit, "package.json"), "{}");
  run(appFromGit, "npm", "install", `git+file://${source}`);
  const start = `import { load } from "oksa";`;
  const conllu = runModule(
    appFromGit,
    `${start} process.stdout.write((await load("fi")).parse("Kissa istuu talossani.").toConllu())`,
  );
  assert.equal(conllu, expected.slice(0, expected.indexOf("<svg")));
  assert.throws(() => runModule(appFromGit, `${start} await load("tr")`), /install oksa-models/);
});

test("the types check in a strict project", () => {
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--lib", "es2022,dom"];
  assert.equal(run(app, join(root, "node_modules/.bin/tsc"), ...options, "typed.ts"), "");
});

test("the manual's examples run", () => {
  const examples = [...readFileSync(join(root, "docs/javascript.md"), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
  assert.match(runModule(app, examples.map((match) => match[1]).join("")), /\troot\t/);
});

test("in a page without a bundler", async () => {
  using server = await serve(app);
  assert.equal(await visit(`${server.url}plain.html`, async () => (await import("./by-name.js")).result), expected);
});

test("in a Web Worker", async () => {
  using server = await serve(app);
  const result = await visit(`${server.url}plain.html`, () => {
    const worker = new Worker("by-path.js", { type: "module" });
    worker.postMessage("");
    return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));
  });
  assert.equal(result, expected);
});

async function assertViteAppWorks(url) {
  const [inPage, inWorker, refusal] = await visit(url, () => globalThis.results);
  assert.deepEqual([inPage, inWorker], [expected, expected]);
  assert.match(refusal, /import model from "oksa-models\/de"/);
}

test("in a Vite build, which copies only the models that it needs", async () => {
  await build({ root: app, logLevel: "warn" });
  const models = globSync("*.oksa", { cwd: join(app, "dist/assets") });
  assert.deepEqual(models.map((name) => name.slice(0, 2)).toSorted(), ["fi", "tr"]);
  using server = await serve(join(app, "dist"));
  await assertViteAppWorks(server.url);
});

test("under Vite's development server", async (context) => {
  const server = await createServer({ root: app, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  await assertViteAppWorks((await server.listen()).resolvedUrls.local[0]);
});

test("in a Manifest V3 extension's service worker", async () => {
  await using context = await launchWithExtension(app);
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  const result = await worker.evaluate(async () => {
    while (!globalThis.result) await new Promise((resolve) => setTimeout(resolve, 10));
    return globalThis.result;
  });
  assert.equal(result, expected);
});
