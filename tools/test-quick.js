// npm run test:quick: the tests that need no browser, without the long ones.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import "./build.js";
import { setUpPrograms } from "./setup/programs.js";
import { root, say } from "./shell.js";
import { runTests, testRust, testsIn, testUnits } from "./suites.js";

const QUICK_IN_RUST = ["errors", "released", "replay", "squares", "yanghui"];
const SLOW_IN_NODE = ["construction", "listings", "mutations"];

/** @param {string} file */
const isQuick = (file) =>
  !SLOW_IN_NODE.includes(basename(file, ".test.js")) &&
  !readFileSync(join(root, file), "utf8").includes("browser/harness.js");

await setUpPrograms({ browsers: false });
testRust(["--lib", ...QUICK_IN_RUST.map((name) => `--test=${name}`)]);
testUnits();
say("Testing the built package in Node");
runTests(testsIn("api", "released").filter(isQuick));
