// Gets a file's bytes from wherever the caller has them, and compiles modules.
import { LARGEST_MODEL } from "./abi.ts";
import type { FileSource, LoadOptions, ModuleOptions } from "./types.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** How a platform reaches a file. */
export type Open = (place: string | URL, signal: AbortSignal | null) => Promise<Response | Bytes>;

export const openOnWeb: Open = (place, signal) => fetch(place, { signal });

export function checkSize(size: number): void {
  if (size > LARGEST_MODEL) throw new Error(`not an Oksa model: it has more than ${LARGEST_MODEL >> 20} MB`);
}

async function download(response: Response, { onProgress, signal }: LoadOptions): Promise<Bytes> {
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trimEnd());
  }
  const { headers } = response;
  const length = headers.has("content-encoding") ? 0 : Number(headers.get("content-length"));
  const chunks: Uint8Array[] = [];
  let loaded = 0;
  const write = (chunk: Uint8Array): void => {
    chunks.push(chunk);
    loaded += chunk.length;
    checkSize(Math.max(loaded, length));
    if (loaded !== length) onProgress?.({ loaded, total: loaded < length ? length : null });
  };
  await response.body.pipeTo(new WritableStream({ write }), signal ? { signal } : {});
  const bytes = new Uint8Array(loaded);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

function isPlace(source: unknown): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

export async function readBytes(source: FileSource, open: Open, options: LoadOptions = {}): Promise<Bytes> {
  const file = isPlace(source) ? await open(source, options.signal ?? null) : source;
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer as ArrayBuffer, file.byteOffset, file.byteLength);
  if (file instanceof Object && "byteLength" in file) return new Uint8Array(file);
  if (file instanceof Blob)
    return download(new Response(file, { headers: { "content-length": `${file.size}` } }), options);
  if (file instanceof Response) return download(file, options);
  throw new TypeError('expected a language code, a URL, a path, bytes, or an import of "oksa-models/CODE"');
}

/** Names the file in any error, but for the caller's own abort. */
export async function naming<Result>(
  source: unknown,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    signal?.throwIfAborted();
    if (!isPlace(source)) throw cause;
    throw new Error(`${String(source).slice(0, 200)}: ${(cause as Error).message}`, { cause });
  }
}

const modules = new Map<string, WebAssembly.Module>();

/** Compiles the caller's module, or else the package's own, which is kept. */
export async function compile(own: URL, { wasm }: ModuleOptions, open: Open): Promise<WebAssembly.Module> {
  if (wasm instanceof WebAssembly.Module) return wasm;
  const source = (wasm as FileSource | undefined) ?? own;
  const read = (): Promise<WebAssembly.Module> =>
    naming(source, async () => WebAssembly.compile(await readBytes(source, open)));
  if (source !== own) return read();
  const module = modules.get(own.href) ?? (await read());
  modules.set(own.href, module);
  return module;
}
