// The entry `oksa/pictures` for pages, workers and extensions.
import { openOnWeb } from "./files.ts";
import { loadPicturesWith, type Pictures } from "./painter.ts";
import type { ModuleOptions } from "./types.ts";

export type { Pictures };

export function loadPictures(options: ModuleOptions = {}): Promise<Pictures> {
  return loadPicturesWith(openOnWeb, options);
}
