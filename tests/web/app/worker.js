import { result } from "./by-name.js";

result.catch(String).then((value) => postMessage(value));
