import { analyse } from "./analyse.js";
import { load } from "./node_modules/oksa/wasm/dist/index.js";
import { loadPictures } from "./node_modules/oksa/wasm/dist/pictures.js";

// Also an extension's service worker, which may neither import dynamically nor await at the top.
globalThis.result = analyse(load, loadPictures, "tr");
addEventListener("message", async () => postMessage(await globalThis.result));
