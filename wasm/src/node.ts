// The package's entry for Node.
import { existsSync, readdirSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { join } from "node:path";

import { openInNode } from "./disk.ts";
import type { load as loadOnWeb } from "./index.ts";
import { loadOn } from "./load.ts";

function modelsFolder(): string | undefined {
  try {
    return join(findPackageJSON("oksa-models", import.meta.url)!, "../dist");
  } catch {
    return undefined;
  }
}

function locate(code: string): string {
  const folder = modelsFolder();
  const file = folder && join(folder, `${code.toLowerCase()}.oksa`);
  if (file && existsSync(file)) return file;
  if (existsSync(code)) return code;
  if (!folder) throw new Error(`there is no model "${code}"; for languages other than "fi", install oksa-models`);
  const codes = readdirSync(folder).flatMap((name) => (name.endsWith(".oksa") ? name.slice(0, -".oksa".length) : []));
  throw new Error(`there is no model "${code}"; choose from ${["fi", ...codes].join(", ")}, or give a path`);
}

export const load: typeof loadOnWeb = (model = "fi", options = {}) =>
  loadOn({ open: openInNode, locate }, model, options);
