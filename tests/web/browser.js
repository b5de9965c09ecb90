// Chromium, and a static server on this machine for it to visit.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { chromium } from "playwright-core";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

function launchOptions(...args) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return { executablePath, args: ["--disable-gpu", "--disable-quic", ...args] };
}

export function launch() {
  return chromium.launch(launchOptions());
}

export function launchWithExtension(folder) {
  return chromium.launchPersistentContext("", {
    ...launchOptions(`--disable-extensions-except=${folder}`, `--load-extension=${folder}`),
    ignoreDefaultArgs: ["--disable-extensions"],
  });
}

export async function listen(respond) {
  const server = createServer(respond).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

// As plain a host as any: no isolation headers, and no type for .wasm.
export function serve(folder) {
  return listen(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => null);
    response.statusCode = body ? 200 : 404;
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream").end(body);
  });
}
