// The box that a square is typed or pasted into, and the button that opens files.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Background } from "../../engine/background.js";
import { checkSize, decode } from "../../engine/check.js";
import { MagicSquareError } from "../../engine/error.js";
import type { AllWords } from "../../locales/all.js";
import { withValue } from "../controls.js";
import { type NamedFile, named } from "../files.js";
import { memo } from "../memo.js";
import { type Draft, LONG_TEXT, textOf } from "./draft.js";

/** Time for the next key to be typed. */
const PAUSE = 150;
/** So many bytes are decoded sooner than a worker starts. */
const SMALL_FILE = 2 ** 20;

export async function textIn(file: File): Promise<string> {
  checkSize(file.size);
  // A file that has gone has nothing to read.
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (bytes.length === 0) throw new MagicSquareError("empty", "the file is empty");
  if (bytes.length <= SMALL_FILE) return decode(bytes);
  const background = new Background();
  return background.run("decode", bytes).finally(() => background.stop());
}

export class TextBox {
  /** What has been typed into the box but not read yet. */
  private pending: string | undefined;
  private timer = 0;
  private readonly textOf = memo(textOf);

  constructor(
    /** `typed` is false for a text that has come whole. */
    private readonly read: (text: string, typed: boolean) => void,
    private readonly takeFiles: (files: NamedFile[]) => void,
  ) {}

  /** A whole new text. */
  take(text: string): void {
    this.cancel();
    this.read(text, false);
  }

  settle(): void {
    const { pending } = this;
    this.cancel();
    if (pending !== undefined) this.read(pending, true);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.pending = undefined;
  }

  /** What the box would hold, however long. */
  text({ text, index, edits }: Draft): string {
    return this.pending ?? this.textOf(text, index, edits);
  }

  view(
    draft: Draft,
    id: string,
    placeholder: string,
    { page, check }: AllWords,
    ...more: unknown[]
  ): TemplateResult {
    const long = (this.pending ?? draft.text).length > LONG_TEXT;
    const choose = ({ target }: Event) =>
      (target as Element).nextElementSibling?.dispatchEvent(new MouseEvent("click"));
    const open = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      this.takeFiles(named(input.files));
      input.value = "";
    };
    return html`<div id="${id}-input" class="text-box">
      <textarea id="${id}-text" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" aria-label=${page.labels.checkText}
        placeholder=${long ? check.tooLongToShow : placeholder} .value=${live(long ? "" : this.text(draft).replace(/\r\n?/g, "\n"))}
        @input=${withValue((text) => this.wait(text))} @paste=${(event: ClipboardEvent) => this.pasteIfLong(event)}></textarea>
      <div class="row">
        <button type="button" id="${id}-open" class="chip" @click=${choose}>${page.labels.openFile}</button>
        <input id="${id}-file" type="file" multiple hidden @change=${open}>
        ${more}
      </div>
    </div>`;
  }

  private wait(text: string): void {
    this.cancel();
    this.pending = text;
    this.timer = setTimeout(() => this.settle(), PAUSE);
  }

  private pasteIfLong(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONG_TEXT) return;
    event.preventDefault();
    this.take(text);
  }
}
