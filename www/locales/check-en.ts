import type { CheckWords } from "./check-words.js";

export const checkEn: CheckWords = {
  invitation: "Is it magic? Type into the grid, paste a square, or drop a file.",
  placeholder: "Paste from a spreadsheet, a program's output, Python, C, MATLAB, LaTeX…",
  tooLongToShow: "The text was read, but is too long to show here.",
  gallery: {
    luoshu: [
      "洛书 Luoshu",
      "The oldest known magic square, from ancient China. Every normal square of order 3 is this one, turned or mirrored.",
    ],
    khajuraho: [
      "Khajuraho",
      "Carved in a Jain temple in India: even its broken diagonals and every 2 × 2 block add up to 34.",
    ],
    durer: ["Dürer", "From the engraving Melencolia I. The middle of its bottom row gives the year, 1514."],
  },

  verdicts: {
    normal: (order, constant) =>
      `A normal magic square: it holds 1 to ${order ** 2}, and every line adds up to **${constant}**.`,
    magic: (order, constant) =>
      `A magic square: every line adds up to **${constant}**. Its numbers are not 1 to ${order ** 2}, so it is not a normal one.`,
    semimagic: (_, constant) =>
      `Nearly: every row and column adds up to **${constant}**, but not both diagonals.`,
    "not-magic": () => "Not a magic square: its lines have different sums.",
    incomplete: () => "Not finished: there is still a blank.",
  },
  properties: {
    associative: "Associative: any two cells opposite each other through the center have the same sum.",
    pandiagonal: "Pandiagonal: the broken diagonals have the magic sum too.",
    "most-perfect":
      "Most-perfect: all 2 × 2 blocks have one sum, and so have all pairs half a diagonal apart.",
    bimagic: "Bimagic: it stays magic when every number is squared.",
  },
  list: (items, more) => items.join(", ") + (more > 0 ? ` and ${more} more` : ""),
  place: (row, column, value) => `the ${value ?? "blank"} in row ${row}, column ${column}`,
  lineSum: (line, sum) => `${line} (${sum})`,
  write: (place, value) => `One cell mends it: change ${place} to ${value}.`,
  swap: (places) => `One swap mends it: ${places.join(" with ")}.`,
  off: (aim, lines) => `Lines that miss ${aim}: ${lines}.`,
  repeated: (numbers) => `Repeated: ${numbers}.`,
  missing: (numbers) => `Missing: ${numbers}.`,
  unused: (numbers) => `Not used yet: ${numbers}.`,
  method: (name) => `It is exactly the result of ${name.replace("The", "the")}.`,
  ignored: (notes) => `Set aside: ${notes}.`,

  unread: "This could not be read as a square.",
  empty: "There are no numbers in it.",
  binary: "It is a workbook or another binary file. Paste its cells instead, or save it as CSV.",
  tooLarge:
    "It is too large. The limits are order 2,500, 128 MiB of text, 16 levels of brackets, and about 38 digits in a number or a sum.",
  word: (line, text) => `Line ${line} has “${text}”, which is no number. Correct it, or write _ for a blank.`,
  ragged: (line, cells, needed) =>
    `Line ${line} has ${cells} ${cells === 1 ? "cell" : "cells"}, but the other rows have ${needed}.`,
  notSquare: (line, cells, rows) =>
    `Line ${line} has ${cells} ${cells === 1 ? "cell" : "cells"}, but the number of rows is ${rows}. In a square the two are equal.`,
  twoSquares: (line) => `A second square starts at line ${line}. Check one at a time.`,
  twoReadings: (line) =>
    `The commas or points in line ${line} can be read in two ways. Put spaces between the cells, and write thousands without a mark.`,
};
