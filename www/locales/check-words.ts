// Every word of the Check tab.

import type { Report } from "../engine/types.js";

export type Famous = "luoshu" | "khajuraho" | "durer";

export interface CheckWords {
  invitation: string;
  placeholder: string;
  tooLongToShow: string;
  gallery: Record<Famous, [name: string, story: string]>;

  verdicts: Record<Report["verdict"], (order: number, constant: string) => string>;
  properties: Record<Report["properties"][number], string>;
  /** `more` is how many were left out, if it is above 0. */
  list(items: string[], more: number): string;
  place(row: number, column: number, value: string | null): string;
  lineSum(line: string, sum: string): string;
  write(place: string, value: string): string;
  swap(places: string[]): string;
  off(aim: string, lines: string): string;
  repeated(numbers: string): string;
  missing(numbers: string): string;
  unused(numbers: string): string;
  method(name: string): string;
  ignored(notes: string): string;

  unread: string;
  empty: string;
  binary: string;
  tooLarge: string;
  word(line: number, text: string): string;
  ragged(line: number, cells: number, needed: number): string;
  notSquare(line: number, cells: number, rows: number): string;
  twoSquares(line: number): string;
  twoReadings(line: number): string;
}
