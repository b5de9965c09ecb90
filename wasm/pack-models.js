// Copies each model into its package, with the licence and the credit that the model itself states.
import { copyFileSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { load } from "./dist/node.js";

const root = join(import.meta.dirname, "..");
const packages = { own: join(root, "wasm/dist"), others: join(root, "wasm/models/dist") };
const notices = { own: [`The code:\n\n${readFileSync(join(root, "LICENSE"), "utf8")}`], others: [] };
mkdirSync(packages.others, { recursive: true });

for (const file of globSync(join(root, "models/*.oksa")).toSorted()) {
  const code = basename(file, ".oksa");
  const { licence, credit } = (await load(file)).model;
  const home = code === "fi" ? "own" : "others";
  copyFileSync(file, join(packages[home], `${code}.oksa`));
  notices[home].push(`The model ${code}.oksa:\n\nLicence: ${licence}\nCredit: ${credit}\n`);
  if (home === "own") continue;
  writeFileSync(join(packages.others, `${code}.js`), `export default new URL("./${code}.oksa", import.meta.url);\n`);
  writeFileSync(join(packages.others, `${code}.d.ts`), "declare const model: URL;\nexport default model;\n");
}
for (const [home, folder] of Object.entries(packages)) writeFileSync(join(folder, "NOTICE"), notices[home].join("\n"));
