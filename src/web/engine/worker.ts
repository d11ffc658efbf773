// The worker's entry. It tells the page once the library is ready, or why it can't be.

import { expose } from "comlink";
import { create, MemoryFiles } from "namegen";
import { Engine } from "./engine";

const fs = new MemoryFiles();

create({ fs }).then(
  (ng) => {
    expose(new Engine(ng, fs));
    postMessage("ready");
  },
  (error: unknown) => reportError(error),
);
