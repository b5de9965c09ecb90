// Texts for the tests, and the command whose output they are held against.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

export const root = join(import.meta.dirname, "../..");
export const modelFile = (code) => join(root, `models/${code}.oksa`);
export const codes = globSync(modelFile("*")).map((file) => basename(file, ".oksa"));

const fixture = (name) => readFileSync(join(root, "tests/fixtures", name), "utf8");
const lines = [...fixture("tiny.conllu").matchAll(/^# text = (.*)$/gm)].map((match) => match[1]);
export const prose = lines.join(" ");
// Longer than a window, with no place for a sentence to end.
export const endless = `${prose} ${prose}`.toLowerCase().replaceAll(/[.!?"]/g, "");
export const mixed = [prose, fixture("awkward.txt"), "Im Haus 😀 ድመቷ በቤታችን مۈشۈك. Ettei İyiydi", endless].join("\n\n");

export function subcommand(input, ...call) {
  const program = process.env.OKSA_COMMAND ?? join(root, "build/oksa");
  return execFileSync(program, call, { input, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
}

export const command = (input, ...options) => subcommand(input, "parse", ...options);

export function seededRandom(seed) {
  return (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

export function randomText(random, length) {
  const pieces = [
    ...prose.split(/(?= )/).slice(0, 40),
    ..." \n.\t\0\uFEFF\u00A0\u200B😀日ä\u0301",
    "\r\n",
    "\n\n",
    "\uD83D",
    "\uDE00",
  ];
  return Array.from({ length }, () => pieces[random(pieces.length)]).join("");
}
