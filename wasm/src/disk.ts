// How Node reaches a file: a path or a file URL is read, and any other URL is fetched.
import { open } from "node:fs/promises";

import { checkSize, type Open, openOnWeb } from "./files.ts";

export const openInNode: Open = async (place, signal) => {
  const path = typeof place === "string" && /^(?:https?|file|data|blob):/i.test(place) ? new URL(place) : place;
  if (path instanceof URL && path.protocol !== "file:") return openOnWeb(path, signal);
  await using file = await open(path);
  checkSize((await file.stat()).size);
  return await file.readFile({ signal: signal ?? undefined });
};
