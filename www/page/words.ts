import { type CheckWords, checkEn } from "../locales/check-en.js";
import { checkZh } from "../locales/check-zh.js";
import { type ExportWords, exportEn } from "../locales/export-en.js";
import { exportZh } from "../locales/export-zh.js";
import { wordsFor } from "../locales/index.js";
import { type PageWords, pageEn } from "../locales/page-en.js";
import { pageZh } from "../locales/page-zh.js";
import { type SolveWords, solveEn } from "../locales/solve-en.js";
import { solveZh } from "../locales/solve-zh.js";
import { type Language, languageOf, type Words } from "../locales/words.js";
import type { State } from "./state.js";

/** The element's words, with the page's beside them. */
export interface AllWords extends Words, ExportWords {
  language: Language;
  page: PageWords;
  check: CheckWords;
  solve: SolveWords;
}

const WORDS: Record<Language, AllWords> = {
  en: { ...wordsFor("en"), ...exportEn, language: "en", page: pageEn, check: checkEn, solve: solveEn },
  zh: { ...wordsFor("zh"), ...exportZh, language: "zh", page: pageZh, check: checkZh, solve: solveZh },
};

export function wordsOf({ learn }: State): AllWords {
  return WORDS[languageOf(learn.options.lang ?? "")];
}
