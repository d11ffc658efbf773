// The page's side of the worker. Jobs run one at a time, and one that never ends is stopped.
import { type Remote, wrap } from "comlink";
import type { Engine } from "./engine";

// A script has 3 seconds, and a mod is read twice: to check it, and to load it.
const PATIENCE_SECONDS = 30;

export interface Connection {
  engine: Remote<Engine>;
  worker: Worker;
}

let connection: Promise<Connection> | undefined;
let queue: Promise<unknown> = Promise.resolve();

function connect(): Promise<Connection> {
  const worker = new Worker("worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve({ engine: wrap<Engine>(worker), worker });
    worker.onerror = () =>
      reject(new Error("the library didn't load; check your connection, and reload the page"));
  });
}

async function runNow<Result>(job: (connection: Connection) => Promise<Result>): Promise<Result> {
  let timer = 0;
  let current: Connection | undefined;
  try {
    connection ??= connect();
    current = await connection;
    const timeout = new Promise<never>((_, reject) => {
      const error = new Error(`it took over ${PATIENCE_SECONDS} seconds; try smaller files`);
      timer = setTimeout(reject, PATIENCE_SECONDS * 1000, error);
    });
    return await Promise.race([job(current), timeout]);
  } catch (error) {
    current?.worker.terminate();
    connection = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** After a failure, the next job gets a new connection, whose engine knows nothing. */
export function run<Result>(job: (connection: Connection) => Promise<Result>): Promise<Result> {
  const result = queue.then(() => runNow(job));
  queue = result.catch(() => undefined);
  return result;
}
