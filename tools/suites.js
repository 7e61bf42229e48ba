// What the test commands share.

import { availableParallelism } from "node:os";
import { filesIn, run, say } from "./shell.js";

/** @param {string[]} folders */
export function testsIn(...folders) {
  return folders.flatMap((folder) => filesIn(`tests/${folder}`)).filter((file) => file.endsWith(".test.js"));
}

/** @param {string[]} files
 * @param {string[]} [flags] */
export function runTests(files, flags = []) {
  // Node would leave a core idle, which is half of a small machine.
  const concurrency = `--test-concurrency=${Math.min(availableParallelism(), 8)}`;
  run(process.execPath, [...flags, "--test", "--test-reporter=spec", concurrency, ...files], {
    stdio: "inherit",
  });
}

/** @param {string[]} [targets] All, unless named. */
export function testRust(targets = []) {
  say("Testing Rust");
  run("cargo", ["test", "--locked", "--workspace", "--quiet", ...targets], { stdio: "inherit" });
}

export function testUnits() {
  say("Testing the page's logic and the tools");
  runTests(testsIn("unit"), ["--import", "./tools/typescript.js"]);
}
