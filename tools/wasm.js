import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "./setup/rust.js";
import { output, root, run, runPackage, say } from "./shell.js";

/** What rustc emits by default. Chrome 109, Firefox 115 and Safari 16.4 have them all. */
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** Leaves two engines in build/: all of it in full/, and in lean/ what the embed's script needs. */
export function buildWasm() {
  say("Compiling the engine to WebAssembly");
  buildEngine("build/lean", "bindings");
  buildEngine("build/full", "bindings-full");
}

/** @param {string} folder
 * @param {string} feature */
function buildEngine(folder, feature) {
  const crate = ["--lib", "--crate-type", "cdylib", "--features", feature];
  run("cargo", ["rustc", "--locked", "--profile", "wasm", "--target", TARGET, ...crate]);

  const metadata = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const compiled = join(metadata.target_directory, TARGET, "wasm", "magic_square_wasm.wasm");
  const stamp = join(root, folder, "compiled.sha256");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  run("cargo", ["run", "--locked", "--package", "bindgen", "--", compiled, folder]);
  const wasm = `${folder}/engine_bg.wasm`;
  // The page imports that file as bytes; these types describe it as a module.
  rmSync(join(root, `${wasm}.d.ts`));
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  runPackage("binaryen/bin/wasm-opt", ["-Os", "--strip-producers", ...features, wasm, "-o", wasm]);
  writeFileSync(stamp, hash);
}
