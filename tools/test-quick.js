// npm run test:quick: the tests that need no browser.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import "./build.js";
import { setUpPrograms } from "./setup/programs.js";
import { root, say } from "./shell.js";
import { runTests, testRust, testsIn, testUnits } from "./suites.js";

/** @param {string} file */
const opensBrowser = (file) => readFileSync(join(root, file), "utf8").includes("browser/harness.js");

await setUpPrograms({ browsers: false });
testRust();
testUnits();
say("Testing the built package in Node");
runTests(testsIn("api", "released").filter((file) => !opensBrowser(file)));
