// The playground's controls: the language, files, the link, copying and saving.
import { loadPictures } from "oksa/pictures";

import { byId } from "./dom.ts";
import { readText, save, watchFiles } from "./files.ts";
import { type Choice, isSample, sampleOf, shipped } from "./languages.ts";
import { complain, offerUndo, tell } from "./notice.ts";
import { Remote } from "./remote.ts";
import { Session } from "./session.ts";
import { showProgress } from "./status.ts";

const LONGEST_LINK = 100_000;
const FORMATS = { tree: ["SVG", "svg"], table: ["CSV", "csv"], conllu: ["CoNLL-U", "conllu"] };

addEventListener("unhandledrejection", ({ reason }) => complain(reason));
addEventListener("error", ({ error }) => complain(error));

const session = new Session(new Remote(showProgress), await loadPictures());
const { editor } = session;
const picker = byId<HTMLSelectElement>("language");
const choices = new Map<string, Choice>();

function offer(choice: Choice): void {
  if (!choices.has(choice.code)) picker.add(new Option(choice.name, choice.code));
  choices.set(choice.code, choice);
}

/** A sample gives way to the new language's, but the user's own text stays. */
async function choose(choice: Choice): Promise<void> {
  picker.value = choice.code;
  try {
    if (!(await session.use(choice))) return;
    offer(choice);
    const sample = sampleOf(session.language);
    if (sample && (editor.text === "" || isSample(editor.text))) editor.replace(sample);
    byId<HTMLButtonElement>("sample").disabled = sample === "";
  } catch (error) {
    complain(error);
  }
  picker.value = session.choice?.code ?? "";
}

function replaceText(text: string): void {
  const old = editor.text;
  editor.replace(text);
  if (old.trim() && old !== text && !isSample(old)) offerUndo("Your text was replaced.", () => editor.replace(old));
}

async function openFiles(files: File[]): Promise<void> {
  const { models = [], texts = [] } = Object.groupBy(files, ({ name }) => (/\.oksa$/i.test(name) ? "models" : "texts"));
  if (models.length > 1) throw new Error("Open one model at a time.");
  if (texts.length > 0) replaceText((await Promise.all(texts.map(readText))).join("\n\n"));
  if (models.length > 0) await choose({ code: models[0].name, name: models[0].name, source: models[0] });
}

async function followLink(): Promise<void> {
  const link = new URLSearchParams(location.hash.slice(1));
  const code = link.get("language") ?? session.choice?.code ?? "fi";
  const text = link.get("text");
  for (const input of document.querySelectorAll<HTMLInputElement>("#views input")) {
    if (input.value === link.get("view")) input.checked = true;
  }
  if (text !== null) replaceText(text);
  else if (editor.text === "") editor.replace(sampleOf(code));
  if (!choices.has(code)) complain(new Error(`This page has no model "${code}". Drop its file here to use it.`));
  await choose(choices.get(code) ?? session.choice ?? choices.get("fi")!);
}

// A fragment is never sent to a server.
async function copyLink(): Promise<void> {
  const fragment = `#${new URLSearchParams({ language: picker.value, view: session.view, text: editor.text })}`;
  if (fragment.length > LONGEST_LINK) throw new Error("This text is too long for a link. Send it as a file.");
  history.replaceState(null, "", fragment);
  if (!navigator.clipboard) return tell("The address of this page now carries your text.");
  await navigator.clipboard.writeText(location.href);
  tell("Copied a link that carries your text.");
}

async function copyView(): Promise<void> {
  const [format] = FORMATS[session.view];
  if (!navigator.clipboard) throw new Error("Copying needs a page served over HTTPS. Use Download.");
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": session.write() })]);
  tell(`Copied as ${format}.`);
}

async function downloadView(): Promise<void> {
  const [, ending] = FORMATS[session.view];
  save(await session.write(), `oksa.${ending}`);
}

shipped.forEach(offer);
watchFiles((files) => openFiles(files).catch(complain));
picker.addEventListener("change", () => choose(choices.get(picker.value)!));
byId("sample").addEventListener("click", () => replaceText(sampleOf(session.language)));
byId("share").addEventListener("click", () => copyLink().catch(complain));
byId("copy").addEventListener("click", () => copyView().catch(complain));
byId("download").addEventListener("click", () => downloadView().catch(complain));
// After an edit the address would carry an older text.
editor.box.addEventListener(
  "input",
  () => location.hash && history.replaceState(null, "", location.href.split("#")[0]),
);
addEventListener("hashchange", followLink);
await followLink();
