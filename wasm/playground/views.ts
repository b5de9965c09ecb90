// One sentence as a tree, a table or CoNLL-U.
import type { Sentence, Word } from "oksa";
import type { Pictures } from "oksa/pictures";

import { make } from "./dom.ts";

export type View = "tree" | "table" | "conllu";

/** As in the pictures. */
const UNSURE_BELOW = 0.7;
const MORPH_COLOURS = 3;
/** A tree grows or shrinks this far to fit, and then scrolls. */
const MOST_SCALE = 1.1;
const LEAST_SCALE = 0.8;

export function morphSpans({ form, morphs }: Word): HTMLElement[] {
  const colour = (index: number): number => (index === 0 ? 0 : 1 + ((index - 1) % MORPH_COLOURS));
  return (morphs.length > 0 ? morphs : [form]).map((morph, index) => make("span", `morph-${colour(index)}`, morph));
}

function readSvg(markup: string): SVGSVGElement {
  return new DOMParser().parseFromString(markup, "image/svg+xml").querySelector("svg")!;
}

export function drawTree(sentence: Sentence, pictures: Pictures): SVGSVGElement {
  const svg = readSvg(pictures.svg(sentence));
  const width = Number(svg.getAttribute("width"));
  svg.style.maxWidth = `${width * MOST_SCALE}px`;
  svg.style.minWidth = `${width * LEAST_SCALE}px`;
  svg.setAttribute("role", "group");
  for (const [index, element] of svg.querySelectorAll<SVGElement>(".word").entries()) {
    element.querySelector("title")?.remove();
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", sentence.words[index].form);
    element.tabIndex = index === 0 ? 0 : -1;
  }
  return svg;
}

/** All the trees, one under another, as a file. */
export function drawPage(sentences: Sentence[], pictures: Pictures): Blob {
  let width = 1;
  let height = 0;
  const trees = sentences.map((sentence) => {
    const tree = pictures.svg(sentence);
    const size = /^<svg width="(\d+)" height="(\d+)"/.exec(tree)!;
    const placed = tree.replace("<svg", `<svg y="${height}"`);
    width = Math.max(width, Number(size[1]));
    height += Number(size[2]);
    return placed;
  });
  const size = `width="${width}" height="${height}"`;
  const opening = `<svg ${size} xmlns="http://www.w3.org/2000/svg"><rect ${size} fill="#fff"/>\n`;
  return new Blob([opening, ...trees, "</svg>\n"], { type: "text/plain" });
}

const HEADINGS = ["ID", "Word", "Lemma", "Tag", "Head", "Relation", "Features"];

function tableRow(word: Word, words: Word[]): HTMLElement {
  const isUnsure = (word.headConfidence ?? 1) < UNSURE_BELOW;
  const cells = [
    [`${word.id}`],
    [make("bdi", "", ...morphSpans(word))],
    [make("bdi", "", word.lemma ?? "")],
    [word.upos ?? ""],
    [`${word.head ?? ""} `, make("bdi", "", word.head ? words[word.head - 1].form : "")],
    [make("span", isUnsure ? "unsure" : "", word.deprel ?? "")],
    [word.feats?.replaceAll("|", " ") ?? ""],
  ];
  return make("tr", "", ...cells.map((content, index) => make("td", HEADINGS[index].toLowerCase(), ...content)));
}

export function drawTable({ text, words }: Sentence): HTMLElement {
  const headings = make("tr", "", ...HEADINGS.map((heading) => make("th", heading.toLowerCase(), heading)));
  return make(
    "table",
    "",
    make("caption", "", make("bdi", "", text)),
    make("thead", "", headings),
    make("tbody", "", ...words.map((word) => tableRow(word, words))),
  );
}

// The tabs stay in the text, but boxes line the columns up. They also keep a right-to-left form apart from its lemma.
export function drawConllu(conllu: string): HTMLElement {
  const lines = conllu.trimEnd().split("\n");
  const comments = lines.filter((line) => line.startsWith("#"));
  const rows = lines.slice(comments.length).map((line) => line.split(/(?<=\t)/));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)) + 1);
  const drawCell = (text: string, column: number): HTMLElement => {
    const cell = make("span", "column", text);
    cell.style.minWidth = `${widths[column]}ch`;
    return cell;
  };
  const body = rows.map((row) => make("span", "", ...row.map(drawCell), "\n"));
  return make("pre", "", make("span", "comment", `${comments.join("\n")}\n`), ...body);
}
