// The entry `oksa/pictures` for Node.
import { openInNode } from "./disk.ts";
import { loadPicturesWith } from "./painter.ts";
import type { loadPictures as loadOnWeb } from "./pictures.ts";

export const loadPictures: typeof loadOnWeb = (options = {}) => loadPicturesWith(openInNode, options);
