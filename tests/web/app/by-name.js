import { load } from "oksa";
import turkish from "oksa-models/tr";
import { loadPictures } from "oksa/pictures";

import { analyse } from "./analyse.js";

export const result = analyse(load, loadPictures, turkish);
