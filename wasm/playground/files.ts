// Files that are dropped, chosen or saved.
import { byId } from "./dom.ts";

const LARGEST_TEXT_MEGABYTES = 50;

export async function readText(file: File): Promise<string> {
  if (file.size > LARGEST_TEXT_MEGABYTES * 1e6) {
    throw new Error(`${file.name} has more than ${LARGEST_TEXT_MEGABYTES} MB. Parse it with the oksa command.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(bytes[0] << 8) | bytes[1]] ?? "utf-8";
  const refusal = new Error(`${file.name} is neither UTF-8 text nor an .oksa model. Save it as UTF-8 text.`);
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refusal;
  }
  if (text.includes("\0")) throw refusal;
  return text;
}

export function save(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function watchFiles(open: (files: File[]) => void): void {
  const input = byId<HTMLInputElement>("file");
  byId("open").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    open([...input.files!]);
    input.value = "";
  });
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open([...event.dataTransfer.files]);
  });
}
