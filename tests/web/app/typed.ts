import { load, type Sentence } from "oksa";
import turkish from "oksa-models/tr";
import { loadPictures } from "oksa/pictures";

const [sentence]: Sentence[] = (await load(turkish)).parse("Kedi uyuyor.").sentences;
export const picture: string = (await loadPictures()).svg(sentence!);
// @ts-expect-error: There is no such stage.
(await load("fi")).parse("", { stages: ["trees"] });
