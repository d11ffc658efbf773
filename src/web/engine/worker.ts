// The worker's entry. It tells the page once the library is ready, or why it can't be.

import { expose } from "comlink";
import start from "namegen-wasm";
import { Engine } from "./engine";

start().then(
  (wasm) => {
    expose(new Engine(wasm));
    postMessage("ready");
  },
  (error: unknown) => reportError(error),
);
