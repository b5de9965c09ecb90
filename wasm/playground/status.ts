// The page's figures: how much was parsed and how fast, and which model did it.
import type { ModelInfo, Progress } from "oksa";

import { byId } from "./dom.ts";
import type { Analysis, Tally } from "./worker.ts";

const bar = byId<HTMLProgressElement>("progress");

function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

// A page's clock ticks ten times a millisecond at best.
function duration(milliseconds: number): string {
  if (milliseconds < 0.05) return "< 0.1 ms";
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

export function showAnalysis({ sentences, milliseconds }: Analysis): void {
  const words = sentences.reduce((sum, sentence) => sum + sentence.words.length, 0);
  byId("counts").textContent = `${count(sentences.length, "sentence")}, ${count(words, "word")}`;
  byId("time").textContent = words > 0 ? duration(milliseconds) : "";
  byId<HTMLButtonElement>("copy").disabled = byId<HTMLButtonElement>("download").disabled = words === 0;
}

export function showTally(tally: Tally | undefined): void {
  byId("whole").textContent = tally
    ? `In all, ${count(tally.sentences, "sentence")} and ${count(tally.words, "word")} in ${duration(tally.milliseconds)}`
    : "Parsing the whole text…";
}

export function showModel({ bytes, licence, credit }: ModelInfo): void {
  byId("model").textContent = [`Model: ${(bytes / 1e6).toFixed(1)} MB`, licence].filter(Boolean).join(", ");
  byId("credit").textContent = credit || "This model names no source.";
}

export function showLoading(isLoading: boolean): void {
  bar.hidden = !isLoading;
  bar.removeAttribute("value");
  byId("results").ariaBusy = `${isLoading}`;
}

export function showProgress({ loaded, total }: Progress): void {
  if (total) bar.value = loaded / total;
}
