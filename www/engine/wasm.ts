// Loads the engine, and calls it.

import load, * as glue from "../../build/full/engine.js";
import bytes from "../../build/full/engine_bg.wasm";
import { type Details, MagicSquareError, refusalOf } from "./error.js";

/** Set by the build: true in the classic scripts, and false in the modules, whose runtimes vary more. */
declare const WASM_IS_GZIPPED: boolean;

let loading: Promise<void> | undefined;
let compiled: WebAssembly.Module | undefined;

/** Loads the engine. Await it before anything else; calling it again is free. */
export function init(): Promise<void> {
  loading ??= start();
  return loading;
}

function unpacked(): BufferSource | Promise<BufferSource> {
  if (!WASM_IS_GZIPPED) return bytes;
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function whyUnavailable(error: unknown): [message: string, details?: Details] {
  if (/unsafe-eval|Content.Security|CSP/i.test(String(error))) {
    const directive = "wasm-unsafe-eval";
    return [
      `the Content-Security-Policy forbids WebAssembly: add '${directive}' to script-src`,
      { directive },
    ];
  }
  // The first is a browser without `DecompressionStream`.
  if (
    typeof WebAssembly === "object" &&
    (error instanceof ReferenceError || error instanceof WebAssembly.CompileError)
  )
    return [`this browser is too old: update it (${error})`, { cause: "too-old" }];
  return [`WebAssembly is off or cannot start here: turn it on (${error})`];
}

async function start(): Promise<void> {
  try {
    const module = await WebAssembly.compile(await unpacked());
    await load({ module_or_path: module });
    compiled = module;
  } catch (error) {
    throw new MagicSquareError("wasm-unavailable", ...whyUnavailable(error));
  }
}

/**
 * For a worker, which then need not compile it again.
 * @internal
 */
export function compiledEngine(): WebAssembly.Module | undefined {
  return compiled;
}

/**
 * Calls Rust, which refuses by throwing a plain `{ code, message, details }`.
 * @internal
 */
export function call<T>(action: (rust: typeof glue) => T): T {
  if (!compiled)
    throw new MagicSquareError("not-initialized", "the engine is not loaded: await init() first");
  try {
    return action(glue);
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    throw refusalOf(thrown as MagicSquareError);
  }
}
