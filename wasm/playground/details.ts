// What a word of a tree shows when it is pointed at or has the focus, and the keys that move between words.
import type { Sentence, Word } from "oksa";

import { byId, make } from "./dom.ts";
import { explainFeature, RELATIONS, TAGS } from "./glossary.ts";
import type { Results } from "./results.ts";
import { morphSpans } from "./views.ts";

const GAP = 8;

const panel = byId("details");

function row(name: string, chance: number | undefined, ...content: (Node | string)[]): HTMLElement[] {
  // Rounded down, since no guess is certain.
  const sureness =
    chance === undefined ? [] : [make("span", "chance", `${Math.min(99, Math.floor(chance * 100))}% sure`)];
  return [make("dt", "", name), make("dd", "", ...sureness, ...content)];
}

function describeRelation({ deprel, head }: Word, { words }: Sentence): (Node | string)[] {
  if (!deprel || !head) return ["root of the sentence"];
  return [`${RELATIONS[deprel.split(":")[0]] ?? deprel} of `, make("bdi", "", make("b", "", words[head - 1].form))];
}

function describe(word: Word, sentence: Sentence): HTMLElement[] {
  const morphs = make("div", "morphs", ...morphSpans(word));
  morphs.dir = "auto";
  const rows = [
    word.lemma ? row("Lemma", undefined, make("bdi", "", make("b", "", word.lemma))) : [],
    word.upos ? row("Tag", word.uposConfidence, TAGS[word.upos] ?? word.upos) : [],
    word.deprel ? row("Role", word.headConfidence, ...describeRelation(word, sentence)) : [],
    ...(word.feats?.split("|") ?? []).map(explainFeature).map(([name, value]) => row(name, undefined, value)),
  ];
  const remarks = word.unseen ? [make("p", "remark", "This form was not in the training treebank.")] : [];
  return [morphs, make("dl", "", ...rows.flat()), ...remarks];
}

function place(element: Element): void {
  const word = element.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = panel;
  const left = Math.min(word.left + (word.width - width) / 2, document.documentElement.clientWidth - width - GAP);
  const fitsBelow = word.bottom + height + 2 * GAP <= innerHeight;
  panel.style.left = `${Math.max(GAP, left)}px`;
  panel.style.top = `${Math.max(GAP, fitsBelow ? word.bottom + GAP : word.top - height - GAP)}px`;
}

export function hideDetails(): void {
  panel.hidden = true;
  for (const element of document.querySelectorAll("svg .lit, svg .head")) {
    element.classList.remove("lit", "head");
    element.removeAttribute("aria-describedby");
  }
}

function wordElement(near: Element, id: number | null): SVGElement | null {
  return near.closest("svg")!.querySelector(`.word[data-id="${id}"]`);
}

function showDetails(element: SVGElement, sentence: Sentence): void {
  hideDetails();
  const word = sentence.words[Number(element.dataset.id) - 1];
  for (const part of element.closest("svg")!.querySelectorAll(`[data-id="${word.id}"]`)) part.classList.add("lit");
  wordElement(element, word.head)?.classList.add("head");
  element.setAttribute("aria-describedby", panel.id);
  panel.replaceChildren(...describe(word, sentence));
  panel.hidden = false;
  place(element);
}

function moveFocus(event: KeyboardEvent, element: SVGElement, { words }: Sentence): void {
  const { id, head } = words[Number(element.dataset.id) - 1];
  const step = element.closest("svg")!.getAttribute("direction") === "rtl" ? -1 : 1;
  const targets: Record<string, number | null> = {
    ArrowRight: id + step,
    ArrowLeft: id - step,
    ArrowUp: head,
    ArrowDown: words.find((word) => word.head === id)?.id ?? null,
    Home: 1,
    End: words.length,
  };
  if (!(event.key in targets) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const target = wordElement(element, targets[event.key]);
  if (!target) return;
  element.tabIndex = -1;
  target.tabIndex = 0;
  target.focus();
}

export function watchWords(results: Results): void {
  const wordAt = (target: EventTarget | null): SVGElement | null => (target as Element).closest("svg .word");
  const follow = (target: EventTarget | null): void => {
    const element = wordAt(target);
    if (element) showDetails(element, results.sentenceOf(element));
    else hideDetails();
  };
  const { list } = results;
  list.addEventListener("pointerover", ({ target }) => follow(target));
  list.addEventListener("pointerleave", () => follow(document.activeElement));
  list.addEventListener("focusin", ({ target }) => follow(target));
  list.addEventListener("focusout", hideDetails);
  list.addEventListener("keydown", (event) => {
    const element = wordAt(event.target);
    if (element) moveFocus(event, element, results.sentenceOf(element));
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && hideDetails());
  addEventListener("scroll", () => follow(document.activeElement), { capture: true, passive: true });
}
