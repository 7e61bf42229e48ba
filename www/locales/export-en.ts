// The words of the Export dialog, of pictures and of paper.

import type { Area, Format } from "../engine/types.js";

export type ExportWords = typeof exportEn;

const exporting = {
  nothing: "There is no square on screen to export.",
  text: "As text",
  moment: "Moment",
  moments: { finished: "Finished", onScreen: "As on screen" },
  format: "Format",
  formats: {
    aligned: "Aligned text",
    text: "Plain text",
    csv: "CSV",
    tsv: "TSV",
    json: "JSON",
    markdown: "Markdown",
    latex: "LaTeX",
    matlab: "MATLAB",
  } satisfies Record<Format, string>,
  picture: "As a picture",
  trimmings: {
    caption: "Caption",
    margins: "Margins",
    key: "Margins' key",
    labels: "Row and column numbers",
    white: "On white",
  },
  ownCaption: "Your own caption",
  withQr: "With a QR code",
  scan: "Scan to open it",
  still: "What the picture shows",
  stills: { screen: "What is on screen", stages: "All stages in one image" },
  span: "What the GIF shows",
  everything: "The whole construction",
  stillLimit: (order: number) =>
    `SVG and PNG show the whole square up to order ${order}, and past that a window.`,
  animatedLimit: (order: number) => `A GIF follows the lesson's pace and colors, up to order ${order}.`,
  working: "Making the GIF",
  cancel: "Cancel",
  failed: "The browser could not make that picture. Try SVG, or a smaller square.",
  longPress: "If nothing was downloaded, press and hold the picture to save it.",
  numbered: (stage: number) => `(${stage})`,
  window: ({ row, column, height, width }: Area, order: number, base: number) =>
    `Part of order ${order}: rows ${row + base} to ${row + height - 1 + base}, columns ${column + base} to ${column + width - 1 + base}`,
};

const printing = {
  heading: (order: number, method: string) =>
    `A magic square of order ${order}: ${method.replace("The", "the")}`,
  nothing: "There is no square on screen to print.",
  solution: "Solution",
  title: "Magic square puzzles",
  instruction: "Make every row, column and diagonal add up to the given sum.",
  name: "Name: ________________",
  answers: "Answers",
  figure: (number: number, constant?: number) =>
    `(${number})${constant === undefined ? "" : ` Sum ${constant}`}`,
};

export const exportEn = { exporting, printing };
