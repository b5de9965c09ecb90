// The list of sentences. A card is drawn when it nears the screen, and kept while its sentence stays the same.
import type { Sentence } from "oksa";
import type { Pictures } from "oksa/pictures";

import { byId, make } from "./dom.ts";
import { drawConllu, drawTable, drawTree, type View } from "./views.ts";
import type { Analysis } from "./worker.ts";

/** These are drawn at once, so that they never show empty. */
const FIRST_CARDS = 6;
const WORD_MARGIN = 40;

interface Card {
  key: string;
  sentence: Sentence;
  conllu: string;
}

export class Results {
  readonly list = byId("results");
  readonly #pictures: Pictures;
  readonly #cards = new WeakMap<Element, Card>();
  readonly #watcher = new IntersectionObserver(
    (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && this.#draw(target)),
    { rootMargin: "600px", scrollMargin: "600px" } as IntersectionObserverInit,
  );
  #view: View = "tree";

  constructor(pictures: Pictures) {
    this.#pictures = pictures;
  }

  sentenceOf(element: Element): Sentence {
    return this.#cards.get(element.closest(".sentence")!)!.sentence;
  }

  show({ sentences, conllu }: Analysis, view: View): void {
    this.list.dataset.view = this.#view = view;
    const old = Map.groupBy([...this.list.children], (element) => this.#cards.get(element)!.key);
    const elements = sentences.map((sentence, index) => {
      const key = view + (view === "conllu" ? conllu[index] : conllu[index].slice(conllu[index].indexOf("# text")));
      const element = old.get(key)?.shift() ?? this.#makeCard();
      this.#cards.set(element, { key, sentence, conllu: conllu[index] });
      return element;
    });
    for (const element of [...old.values()].flat()) {
      this.#watcher.unobserve(element);
      element.remove();
    }
    // A card that is put in again would lose its scroll position.
    let next = this.list.firstElementChild;
    for (const element of elements) {
      if (element === next) next = next.nextElementSibling;
      else this.list.insertBefore(element, next);
    }
    for (const element of elements.slice(0, FIRST_CARDS)) this.#draw(element);
  }

  /** Scrolls the list, but not the page, to the word at a position in the text. */
  reveal(position: number): void {
    const element = [...this.list.children].findLast((card) => this.sentenceOf(card).start <= position);
    if (!element) return this.list.scrollTo({ top: 0 });
    this.#draw(element);
    const card = element.getBoundingClientRect();
    const list = this.list.getBoundingClientRect();
    this.list.scrollBy({ top: Math.min(card.top - list.top, Math.max(0, card.bottom - list.bottom)) });
    const index = this.sentenceOf(element).words.findLastIndex((word) => word.start <= position);
    const word = element.querySelectorAll("svg .word")[index]?.getBoundingClientRect();
    if (!word) return;
    const before = Math.min(0, word.left - card.left - WORD_MARGIN);
    element.scrollBy({ left: before || Math.max(0, word.right - card.right + WORD_MARGIN) });
  }

  #makeCard(): Element {
    const element = make("div", "sentence");
    this.#watcher.observe(element);
    return element;
  }

  #draw(element: Element): void {
    if (element.hasChildNodes()) return;
    this.#watcher.unobserve(element);
    const { sentence, conllu } = this.#cards.get(element)!;
    if (this.#view === "table") return element.append(drawTable(sentence));
    if (this.#view === "conllu") return element.append(drawConllu(conllu));
    const tree = drawTree(sentence, this.#pictures);
    element.setAttribute("dir", tree.getAttribute("direction")!);
    element.append(tree);
  }
}
