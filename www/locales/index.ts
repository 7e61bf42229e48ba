import type { MagicSquareError } from "../engine/error.js";
import { en } from "./en.js";
import { languageOf, type Words } from "./words.js";
import { zh } from "./zh.js";

export function wordsFor(tag: string): Words {
  return { en, zh }[languageOf(tag)];
}

export function wordError({ code, details, message }: MagicSquareError, words: Words): string {
  return words.errors[code]?.(details, message) ?? message;
}
