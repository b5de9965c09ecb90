// The table as a CSV file.
import type { Sentence } from "oksa";

// The byte order mark tells a spreadsheet that the file is UTF-8.
export const CSV_HEADING = "\uFEFFsentence,id,form,morphs,lemma,upos,feats,head,deprel\r\n";

// A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
function cell(value: string | number | null): string {
  const text = String(value ?? "").replace(/^[=+\-@]./su, "'$&");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(sentence: Sentence): string {
  const rows = sentence.words.map(({ id, form, morphs, lemma, upos, feats, head, deprel }) =>
    [sentence.id, id, form, morphs.join("+"), lemma, upos, feats, head, deprel].map(cell).join(","),
  );
  return `${rows.join("\r\n")}\r\n`;
}
