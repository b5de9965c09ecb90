// The built playground in Chromium. Every test also fails on a script's error, or on a request to anywhere else.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { load } from "oksa";
import { build, createServer } from "vite";

import { launch, serve } from "./browser.js";
import { codes, command, modelFile, prose, root } from "./texts.js";

const source = join(root, "wasm/playground");
const folder = mkdtempSync(join(tmpdir(), "oksa-playground-"));
await build({ root: source, logLevel: "warn", build: { outDir: join(folder, "site"), emptyOutDir: true } });
const server = await serve(folder);
const site = `${server.url}site/`;
const browser = await launch();
const nlp = await load("fi");
after(async () => {
  await browser.close();
  server[Symbol.dispose]();
  rmSync(folder, { recursive: true });
});

async function open(context, options = {}, url = site) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (!request.url().startsWith(new URL(url).origin) || request.method() !== "GET") faults.push(request.url());
  });
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  await page.waitForSelector(".sentence > *");
  return page;
}

const word = (page, form) => page.locator(`svg .word[aria-label="${form}"]`).first();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const conlluOf = (text, parser = nlp) => parser.parse(text, { confidence: true }).toConllu({ morphs: true });

async function download(page, view) {
  await page.check(`[value=${view}]`);
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFileSync(await file.path(), "utf8");
}

async function drop(page, name, bytes) {
  const file = join(folder, name);
  writeFileSync(file, bytes);
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
}

// How many trees a browser shows of an SVG file, and whether they all lie inside it, one under another.
async function inspectSvg(svg) {
  writeFileSync(join(folder, "trees.svg"), svg);
  await using page = await browser.newPage();
  await page.goto(`${server.url}trees.svg`);
  return await page.evaluate(() => {
    const whole = document.documentElement.getBoundingClientRect();
    const boxes = [...document.querySelectorAll("svg.oksa")].map((tree) => tree.getBoundingClientRect());
    const fits = (box, index) =>
      box.top >= (boxes[index - 1]?.bottom ?? 0) && box.bottom <= whole.bottom && box.right <= whole.right;
    return { trees: boxes.length, isWhole: !document.querySelector("parsererror") && boxes.every(fits) };
  });
}

test("every key press redraws, and the time is shown", async (context) => {
  const page = await open(context);
  await page.fill("#text", "");
  await page.getByText("0 sentences").waitFor();
  for (const form of ["o", "ok", "oks", "oksa"]) {
    await page.keyboard.type(form.at(-1));
    await word(page, form).waitFor();
  }
  assert.match(await page.textContent("#status"), /^1 sentence, 1 word (< )?[\d.]+ m?s$/);
});

test("every model has a sample, whose words do not collide, and a typed text outlives a change of language", async (context) => {
  const page = await open(context);
  for (const code of codes) {
    await page.selectOption("#language", code);
    await page.waitForSelector(`#results[lang=${code.split("-")[0]}][aria-busy=false]`);
    const text = await page.inputValue("#text");
    const [first] = (await load(code)).parse(text).sentences;
    await word(page, first.words[0].form).waitFor();
    const boxes = await page.$$eval(".sentence:first-child .form", (forms) =>
      forms.map((form) => form.getBoundingClientRect().toJSON()),
    );
    if (code === "ug") boxes.reverse();
    assert.ok(boxes.length > 2 && boxes.every((box, index) => box.left > (boxes[index - 1]?.right ?? 0)), code);
    assert.equal(text.includes("kissa"), code.startsWith("fi"));
  }
  await page.fill("#text", "Oma teksti");
  await page.selectOption("#language", "de");
  await page.waitForSelector("#results[lang=de]");
  await page.click("#sample");
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await page.inputValue("#text"), "Oma teksti");
});

test("a word shows its details to the pointer and to the keyboard", async (context) => {
  const page = await open(context);
  const { words } = nlp.parse(await page.inputValue("#text")).sentences[0];
  const shown = () => page.locator("#details .morphs span").allTextContents();
  await word(page, words[3].form).hover();
  assert.deepEqual(await shown(), words[3].morphs);
  assert.deepEqual(await word(page, words[3].form).locator("tspan").allTextContents(), words[3].morphs);
  assert.match(await page.textContent("#details"), new RegExp(`Lemma${words[3].lemma}Tag\\d+% sure.*Case`));
  await page.mouse.move(0, 0);
  await page.focus("#download");
  for (const [key, reached] of [
    ["Tab", words[0]],
    ["End", words.at(-1)],
    ["ArrowLeft", words.at(-2)],
    ["ArrowUp", words[words.at(-2).head - 1]],
  ]) {
    await page.keyboard.press(key);
    assert.deepEqual(await shown(), reached.morphs, key);
  }
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("#details"));
});

test("exactly the unsure arcs are marked", async (context) => {
  const page = await open(context);
  const text = "xq zzv on kkj ja wob fnord blix on qua zed mur plok";
  const unsure = nlp
    .parse(text, { confidence: true })
    .sentences.flatMap(({ words }) => words)
    .filter((one) => one.headConfidence < 0.7);
  await page.fill("#text", text);
  await word(page, "plok").waitFor();
  assert.ok(unsure.length > 0);
  assert.equal(await page.locator(".arc.unsure [stroke-dasharray]").count(), unsure.length);
});

test("markup typed as text stays text in every view and file", async (context) => {
  const page = await open(context);
  const text = `<img src=x onerror="document.title=1"> </text></svg><script>document.title=1</script> &amp; ]]> \u001B http://a.fi/"><b>?a=1&b @kissa`;
  await page.fill("#text", text);
  await word(page, "img").waitFor();
  const { sentences } = nlp.parse(text);
  const forms = sentences.flatMap(({ words }) => words.map(({ form }) => form));
  assert.deepEqual(await page.locator("svg .form").allTextContents(), forms);
  assert.deepEqual(await inspectSvg(await download(page, "tree")), { trees: sentences.length, isWhole: true });
  assert.doesNotMatch(await download(page, "table"), /,[=+@-][^,]/);
  assert.deepEqual(await page.locator("td.word").allTextContents(), forms);
  assert.equal(await download(page, "conllu"), conlluOf(text));
  assert.equal(`${(await page.locator("pre").allTextContents()).join("\n")}\n`, conlluOf(text));
  await page.click("#copy");
  await page.getByText("Copied as CoNLL-U").waitFor();
  assert.equal(await clipboard(page), conlluOf(text));
  assert.equal(await page.locator("#results :is(img, script, b)").count(), 0);
  assert.equal(await page.title(), "Oksa playground");
});

test("a link carries the language, the view and the text", async (context) => {
  const page = await open(context);
  const text = "Kedi & köpek #1 + 100% 😀\n\nuyuyor.";
  await page.selectOption("#language", "tr");
  await page.fill("#text", text);
  await page.check("[value=table]");
  await page.click("#share");
  await page.getByText("Copied a link").waitFor();
  const link = await clipboard(page);
  assert.ok(link.startsWith(`${site}#`));
  const other = await open(context, {}, link);
  assert.deepEqual([await other.inputValue("#language"), await other.inputValue("#text")], ["tr", text]);
  assert.ok(await other.getByRole("table").first().isVisible());
  await other.goto(`${site}#language=xx&text=Hei%`);
  await other.getByText('no model "xx"').waitFor();
  assert.equal(await other.inputValue("#text"), "Hei%");
});

test("dropped texts and models are used, and bad ones change nothing", async (context) => {
  const page = await open(context);
  for (const [encoding, form] of [
    ["utf8", "Äiti"],
    ["utf16le", "Isä"],
  ]) {
    await drop(page, `${encoding}.TXT`, Buffer.from(`\uFEFF${form} tuli.\r\n`, encoding));
    await word(page, form).waitFor();
    assert.equal(await page.inputValue("#text"), `${form} tuli.\n`);
  }
  await drop(page, "own.oksa", readFileSync(modelFile("tr")));
  await page.waitForSelector("#results[lang=tr]");
  await drop(page, "latin.txt", Buffer.from("Äiti", "latin1"));
  await page.getByText("latin.txt is neither UTF-8").waitFor();
  await drop(page, "cut.oksa", readFileSync(modelFile("de")).subarray(0, 1e5));
  await page.getByText("Could not open cut.oksa: the model is truncated").waitFor();
  assert.equal(await page.inputValue("#language"), "own.oksa");
  assert.equal(await download(page, "conllu"), conlluOf("Isä tuli.\n", await load("tr")));
});

test("a pasted novel is shown in parts, and typing is answered before all of it is parsed", async (context) => {
  const page = await open(context);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${prose}\n\n`.repeat(3e6 / prose.length));
  await page.press("#text", "ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await page.click("#next");
  await page.waitForTimeout(500); // The whole text is now being parsed.
  await page.locator("#text").pressSequentially("Oksa ");
  await word(page, "Oksa").waitFor();
  assert.equal(await page.textContent("#whole"), "Parsing the whole text…");
  assert.ok((await page.inputValue("#text")).length < 40_000);
  assert.ok((await page.locator("svg").count()) < 40);
  await page.locator(".sentence").last().scrollIntoViewIfNeeded();
  await page.waitForSelector(".sentence:last-child svg");
});

test("a long text is counted and saved whole, with an edit to a later part", async (context) => {
  const page = await open(context);
  const text = `${prose}\n\n`.repeat(40_000 / prose.length);
  await page.setInputFiles("#file", { name: "long.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByText(/^In all, [\d,]+ sentences and [\d,]+ words in /).waitFor();
  const { length } = await page.inputValue("#text");
  await page.click("#next");
  await page.locator("#text").pressSequentially("No ");
  assert.equal(await download(page, "conllu"), conlluOf(`${text.slice(0, length)}No ${text.slice(length)}`));
});

test("it fits a phone, and follows dark mode", async (context) => {
  const page = await open(context, { viewport: { width: 320, height: 640 }, hasTouch: true, colorScheme: "dark" });
  const brightness = (selector, property) =>
    page.$eval(selector, (element, name) => Number(getComputedStyle(element)[name].match(/\d+/)[0]), property);
  assert.ok((await brightness("#analysis", "backgroundColor")) < 50 && (await brightness("svg .paper", "fill")) < 50);
  assert.ok((await brightness("svg .form", "fill")) > 200);
  await page.locator("svg .word").nth(2).tap();
  const { x, width } = await page.locator("#details").boundingBox();
  assert.ok(x >= 0 && x + width <= 320);
  for (const view of ["tree", "table", "conllu"]) {
    await page.check(`[value=${view}]`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, view);
  }
});

test("the development server serves it", async (context) => {
  const vite = await createServer({ root: source, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  const page = await open(context, {}, (await vite.listen()).resolvedUrls.local[0]).finally(() =>
    context.after(() => vite.close()),
  );
  assert.ok(await word(page, "kissa").isVisible());
});

test("the command's SVG of many sentences is one document, whole up to its limit", async () => {
  const options = ["-m", modelFile("fi"), "--output", "svg", "--input", "lines"];
  const text = `${prose.replaceAll(". ", ".\n")}\n<b>&\u0001\uFFFF مۈشۈك`;
  assert.deepEqual(await inspectSvg(command(text, ...options)), { trees: text.split("\n").length, isWhole: true });
  assert.deepEqual(await inspectSvg(command("", ...options)), { trees: 0, isWhole: true });
  assert.throws(
    () => command("a\n".repeat(10_001), ...options),
    ({ status, stdout, stderr }) =>
      status === 1 && /at most 10000 /.test(stderr) && stdout.endsWith("</svg>\n</svg>\n"),
  );
});
