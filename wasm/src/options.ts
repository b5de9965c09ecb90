// Checks options, so that a misspelt one is an error and not a silent default.
import { INPUTS, STAGES, UNIT_UTF16 } from "./abi.ts";
import type { ParseOptions } from "./types.ts";

function indexIn(choices: readonly string[], choice: string, what: string): number {
  const index = choices.indexOf(choice);
  if (index < 0) throw new TypeError(`there is no ${what} "${choice}"; choose from ${choices.join(", ")}`);
  return index;
}

export function checkNames<Options extends object>(options: Options, names: readonly (keyof Options & string)[]): void {
  if (typeof options !== "object" || options === null) throw new TypeError("options must be an object");
  for (const name in options) indexIn(names, name, "option");
}

/** The fields of oksa_options from `stages` to `confidence`. */
export function encodeOptions(options: ParseOptions): number[] {
  checkNames(options, ["input", "stages", "confidence"]);
  const { input = "text", stages, confidence } = options;
  if (stages !== undefined && !(Array.isArray(stages) && stages.length > 0)) {
    throw new TypeError('stages must be a list, such as ["tokens", "lemmas"]');
  }
  const bits = stages?.reduce((sum: number, stage: string) => sum | (1 << indexIn(STAGES, stage, "stage")), 0) ?? 0;
  return [bits, indexIn(INPUTS, input, "input"), UNIT_UTF16, confidence ? 1 : 0];
}
