// The only file that imports the generated glue.

import load, * as glue from "../../build/full/engine.js";
import bytes from "../../build/full/engine_bg.wasm";
import { MagicSquareError } from "./error.js";

let loading: Promise<void> | undefined;
let loaded = false;

/** Loads the engine. Await it before anything else; calling it again is free. */
export function init(): Promise<void> {
  loading ??= start();
  return loading;
}

/** The classic scripts carry the wasm gzipped. The modules do not, as their users' runtimes vary more. */
async function unpacked(): Promise<BufferSource> {
  const isWasm = bytes[0] === 0;
  if (isWasm) return bytes;
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start(): Promise<void> {
  try {
    await load({ module_or_path: await WebAssembly.compile(await unpacked()) });
    loaded = true;
  } catch (error) {
    const forbidden = /unsafe-eval|Content.Security|CSP/i.test(String(error));
    const message = forbidden
      ? "the Content-Security-Policy forbids WebAssembly: add 'wasm-unsafe-eval' to script-src"
      : `WebAssembly is off or too old here: turn it on, or update the browser (${error})`;
    throw new MagicSquareError(
      "wasm-unavailable",
      message,
      forbidden ? { directive: "wasm-unsafe-eval" } : {},
    );
  }
}

/**
 * Calls Rust, which refuses by throwing a plain `{ code, message, details }`.
 * @internal
 */
export function call<T>(action: (rust: typeof glue) => T): T {
  if (!loaded) throw new MagicSquareError("not-initialized", "the engine is not loaded: await init() first");
  try {
    return action(glue);
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { code, message, details } = thrown as MagicSquareError;
    throw new MagicSquareError(code, message, details);
  }
}
