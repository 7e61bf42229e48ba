// Texts and files on their way into Check.

import { checkSize, decode } from "../../engine/check.js";
import { MagicSquareError } from "../../engine/error.js";
import { openTab } from "../../page/shell.js";
import type { State } from "../../page/page.js";
import { act } from "../../page/store.js";
import { readClass } from "../../activities/program/marker.js";
import { readText, refuse, takeText } from "../../activities/check/check.js";

/** Time for the next key to be typed, or for "Reading…" to be painted. */
const PAUSE = 150;

let timer = 0;

export function readPending({ check: { pending }, shell }: State, before: State | undefined): void {
  if (pending !== before?.check.pending) {
    clearTimeout(timer);
    if (pending !== undefined) timer = setTimeout(() => act(readText, pending), PAUSE);
  } else if (pending !== undefined && shell !== before?.shell) {
    // Share, Export, Print and Present must not get the square that has just been typed over.
    act(readText, pending);
  }
}

async function textOf(file: File): Promise<string> {
  checkSize(file.size);
  // A folder, or a file that has gone, has nothing to read.
  const text = decode(new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))));
  if (!text.trim()) throw new MagicSquareError("empty", "the file is empty");
  return text;
}

export function takeFiles(files: File[]): void {
  const [file] = files;
  if (files.length > 1) readClass(files);
  if (!file || files.length > 1) return;
  textOf(file).then(
    (text) => act(takeText, text),
    (error) => act(refuse, error),
  );
}

/** Dropped anywhere else, a file would replace the page. */
export function takeDroppedFiles(): void {
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    act(openTab, "check");
    takeFiles(files);
  });
}
