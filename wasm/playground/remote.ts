// Calls the worker's jobs as if they were local functions.
import type { Progress } from "oksa";

import type { Jobs, Reply, Request } from "./worker.ts";

export class Remote {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>();
  #failure: Error | undefined;
  #calls = 0;

  constructor(onProgress: (progress: Progress) => void) {
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return onProgress(data.progress);
      const call = this.#waiting.get(data.id)!;
      this.#waiting.delete(data.id);
      return data.error === undefined ? call.resolve(data.result) : call.reject(new Error(data.error));
    });
    this.#worker.addEventListener("error", () => {
      this.#failure = new Error("The parser could not start. Reload the page, in a recent browser.");
      for (const call of this.#waiting.values()) call.reject(this.#failure);
    });
  }

  call<Job extends keyof Jobs>(job: Job, ...values: Parameters<Jobs[Job]>): ReturnType<Jobs[Job]> {
    const call = Promise.withResolvers<unknown>();
    const id = this.#calls++;
    this.#waiting.set(id, call);
    if (this.#failure) call.reject(this.#failure);
    this.#worker.postMessage({ id, job, values } satisfies Request);
    return call.promise as ReturnType<Jobs[Job]>;
  }
}
