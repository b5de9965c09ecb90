// Prints the seconds that a bare module takes: node webassembly.mjs document|sentences MODULE MODEL TEXT
import { readFileSync } from "node:fs";

import { BareModule } from "../../tests/targets/bare-module.mjs";

const [job, moduleFile, modelFile, textFile] = process.argv.slice(2);
const module = new WebAssembly.Module(readFileSync(moduleFile));
const text = readFileSync(textFile, "utf8").trimEnd();
const pieces = (job === "sentences" ? text.split("\n") : [text]).map((piece) => Buffer.from(piece));

function time() {
  const parser = new BareModule(module, readFileSync(modelFile));
  const start = performance.now();
  for (const piece of pieces) parser.parse(piece, () => {});
  return (performance.now() - start) / 1000;
}

// The first run has the engine optimise the module. The second has a new parser, which remembers no word.
time();
console.log(time());
