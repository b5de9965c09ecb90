// Prints the seconds that the npm package takes: node javascript.mjs Node|Chromium document|sentences|load MODEL [TEXT]
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { load } from "oksa";

import { time } from "./time-package.js";

const [engine, job, modelFile, textFile] = process.argv.slice(2);
const model = readFileSync(modelFile);
const text = textFile && readFileSync(textFile, "utf8");

async function timeInChromium() {
  const { launch, serve } = await import("../../tests/web/browser.js");
  using server = await serve(join(import.meta.dirname, "../.."));
  await using browser = await launch();
  const page = await browser.newPage();
  await page.goto(`${server.url}tests/web/app/plain.html`);
  return await page.evaluate(
    async (task) => {
      const [oksa, timer] = await Promise.all([
        import("/wasm/dist/index.js"),
        import("/bench/interfaces/time-package.js"),
      ]);
      return timer.time(oksa.load, task.job, Uint8Array.fromBase64(task.model), task.text);
    },
    { job, model: model.toString("base64"), text },
  );
}

console.log(engine === "Chromium" ? await timeInChromium() : await time(load, job, model, text));
