// A class's files on their way into the table, without freezing the page.

import { decode } from "../../engine/decode.js";
import type { State } from "../../page/page.js";
import { act, currentState } from "../../page/store.js";
import {
  addMarked,
  type ClassFile,
  MOST_FILES,
  MOST_MEBIBYTES,
  markFile,
  offerFiles,
  takeClass,
} from "./class.js";

/** The page is drawn again after this many milliseconds of marking. */
const TURN = 50;

let latest: File[] | undefined;
let timer = 0;

export async function readClass(files: File[]): Promise<void> {
  latest = files;
  act(offerFiles, files.length);
  if (files.length > MOST_FILES) return;
  const read: ClassFile[] = [];
  let room = MOST_MEBIBYTES * 2 ** 20;
  for (const file of [...files].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))) {
    if (file.size > room) read.push({ name: file.name });
    else {
      room -= file.size;
      // A folder, or a file that has gone, has nothing to read.
      const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
      read.push({ name: file.name, text: decode(new Uint8Array(bytes)) });
    }
    // Other files have been dropped since, or the table was closed.
    if (latest !== files || !currentState().marking.offered) return;
  }
  act(takeClass, read);
}

function markSome(): void {
  timer = 0;
  const { files, marked, expected } = currentState().marking;
  const end = performance.now() + TURN;
  const more = [];
  for (const file of files.slice(marked.length)) {
    more.push(markFile(file, expected));
    if (performance.now() > end) break;
  }
  act(addMarked, more);
}

export function keepMarking({ marking: { files, marked } }: State): void {
  if (!timer && marked.length < files.length) timer = setTimeout(markSome);
}
