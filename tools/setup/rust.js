import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cache, fail, output, say, succeeds, which, windows } from "../shell.js";
import { installWithConda } from "./conda.js";

export const TARGET = "wasm32-unknown-unknown";
/** The `rust-version` of Cargo.toml. */
const OLDEST_MINOR = 88;
const CONDA_VERSION = "1.96.0";
const RUSTUP_TIME_LIMIT_MS = 90_000;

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

function addWithRustup() {
  if (!which("rustup") || !isRecent("rustc")) return false;
  say(`Adding the ${TARGET} target to your Rust, with rustup`);
  return (
    succeeds("rustup", ["target", "add", TARGET], { timeout: RUSTUP_TIME_LIMIT_MS }) && buildsWasm("rustc")
  );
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
  if (!succeeds("rustup", ["component", "add", "rustfmt", "clippy"], { timeout: RUSTUP_TIME_LIMIT_MS })) {
    fail("The tests need rustfmt and clippy. Install them, then try again.");
  }
}
