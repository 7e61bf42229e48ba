import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cache, fail, output, root, say, which, windows } from "../shell.js";
import { installWithConda } from "./conda.js";

export const TARGET = "wasm32-unknown-unknown";
/** The `rust-version` of Cargo.toml. */
const OLDEST_MINOR = 88;
const CONDA_VERSION = "1.96.0";
const RUSTUP_MINUTES = 5;

const prefix = join(cache, `rust-${CONDA_VERSION}`);
const bin = windows ? join(prefix, "Library", "bin") : join(prefix, "bin");

/** @param {string} rustc */
function isRecent(rustc) {
  return Number(/^rustc 1\.(\d+)/.exec(output(rustc, ["--version"]))?.[1]) >= OLDEST_MINOR;
}

/** @param {string} rustc */
function buildsWasm(rustc) {
  return isRecent(rustc) && existsSync(output(rustc, ["--print", "target-libdir", "--target", TARGET]));
}

function activateCached() {
  if (!buildsWasm(join(bin, "rustc"))) return false;
  process.env.PATH = `${bin}${delimiter}${process.env.PATH}`;
  return true;
}

/** Where its server cannot be reached, rustup may wait for ever.
 * @param {string[]} args */
function rustup(...args) {
  const timeout = RUSTUP_MINUTES * 60_000;
  const { status, error } = spawnSync("rustup", args, { cwd: root, stdio: ["inherit", 2, 2], timeout });
  if (error && "code" in error && error.code === "ETIMEDOUT") {
    say(
      `Stopped rustup, which had not finished after ${RUSTUP_MINUTES} minutes. On a slow network, run ` +
        `"rustup ${args.join(" ")}" yourself, or set RUSTUP_DIST_SERVER to a mirror.`,
    );
  }
  return status === 0;
}

function addWithRustup() {
  if (!which("rustup") || !isRecent("rustc")) return false;
  say(`Adding the ${TARGET} target to your Rust, with rustup`);
  return rustup("target", "add", TARGET) && buildsWasm("rustc");
}

function createWithConda() {
  return (
    installWithConda(prefix, [`rust=${CONDA_VERSION}`, `rust-std-${TARGET}=${CONDA_VERSION}`]) &&
    activateCached()
  );
}

/** Leaves a Rust that can build WebAssembly first on this process's PATH. */
export function setUpRust() {
  if (buildsWasm("rustc") || activateCached() || addWithRustup() || createWithConda()) return;
  fail(
    `Rust 1.${OLDEST_MINOR} or newer with the ${TARGET} target is needed. Install or update it with rustup ` +
      `(https://rustup.rs) and run "rustup target add ${TARGET}", or install micromamba. Then try again.`,
  );
}

/** A minimal rustup profile lacks the two linters. */
export function setUpRustLinters() {
  if (output("cargo", ["fmt", "--version"]) && output("cargo", ["clippy", "--version"])) return;
  say("Adding rustfmt and clippy to your Rust, with rustup");
  if (!rustup("component", "add", "rustfmt", "clippy")) {
    fail("The tests need rustfmt and clippy. Install them, then try again.");
  }
}
