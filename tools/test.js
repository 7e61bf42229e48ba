// npm test

import { readdirSync } from "node:fs";
import { join } from "node:path";
import "./build.js";
import { setUpPrograms } from "./setup/programs.js";
import { setUpRustLinters, TARGET } from "./setup/rust.js";
import { root, run, runPackage, say } from "./shell.js";

setUpRustLinters();
await setUpPrograms();

say("Linting Rust");
run("cargo", ["fmt", "--all", "--check"]);
const clippy = ["clippy", "--locked", "--all-targets"];
const strict = ["--", "--deny", "warnings"];
run("cargo", [...clippy, "--workspace", ...strict]);
for (const feature of ["bindings", "bindings-full"])
  run("cargo", [...clippy, "--features", feature, "--target", TARGET, ...strict]);
run("cargo", ["doc", "--locked", "--no-deps"], { env: { ...process.env, RUSTDOCFLAGS: "--deny warnings" } });

say("Linting and type-checking the page and the tools");
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", ["--project", "."]);
runPackage("typescript/bin/tsc", ["--project", "tools"]);
runPackage("pyright/index.js", ["--warnings", "--project", "www/listings"]);

say("Testing Rust");
run("cargo", ["test", "--locked"], { stdio: "inherit" });

say("Testing the page's logic");
const units = readdirSync(join(root, "tests/unit")).map((name) => join("tests/unit", name));
run(process.execPath, ["--import", "./tools/typescript.js", "--test", ...units], { stdio: "inherit" });

say("Testing the built package, in Node and in browsers");
const files = ["tests/api", "tests/released", "tests/browser", "tests/package"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(folder, name)),
);
run(process.execPath, ["--test", "--test-reporter=spec", ...files], { stdio: "inherit" });
