// A passing message at the foot of the page.
import { byId, make } from "./dom.ts";

const notice = byId("notice");
let timer: number | undefined;

function show(className: string, seconds: number, ...content: (Node | string)[]): void {
  notice.className = className;
  notice.replaceChildren(...content);
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), seconds * 1000);
}

export function tell(message: string): void {
  show("", 3, message);
}

export function offerUndo(message: string, undo: () => void): void {
  const button = make("button", "", "Undo");
  button.addEventListener("click", () => {
    notice.replaceChildren();
    undo();
  });
  show("", 12, message, button);
}

export function complain(error: unknown): void {
  show("error", 12, (error as Error).message);
}
