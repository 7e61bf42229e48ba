// A quick dist/ for `npm run dev`: large, slow and without types. `--engine` compiles the Rust too.

import { bundle } from "./bundle.js";
import { buildDraftWasm } from "./wasm.js";

if (process.argv.includes("--engine")) buildDraftWasm();
await bundle().catch((error) => {
  // esbuild has printed its own.
  if (!error.errors) console.error(error);
  process.exitCode = 1;
});
