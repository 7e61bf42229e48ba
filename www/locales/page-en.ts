import type { PageWords } from "./page-words.js";

export const pageEn: PageWords = {
  labels: {
    title: "Magic squares",
    learn: "Learn",
    practice: "Practice",
    present: "Present",
    share: "Share",
    close: "Close",
    link: "Link to this moment",
    localLink:
      "This page is open on your own computer, so a link to it is no use to anyone else. Send them the page itself, as one file.",
    snippet: "Embed it in a web page",
    frameSnippet: "For sites that allow only iframes",
    besideYourPage: "Each snippet needs its file: download it and put it beside your page.",
    downloadFile: "Download",
    leave: "Exit",
    more: "More",
    print: "Print a handout",
    download: "Download for offline use",
    dark: "Dark theme",
    light: "Light theme",
    order: "Order",
    anyOrder: "any…",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "The browser would not copy it. It is selected here, to copy by hand:",
    copyHint: "Copy the finished square",
    totals: "Show totals",
    pauses: "Pause after each phase",
    path: "Show the path",
    figure: "Figure",
    done: "done",
    code: "Code",
    copyCode: "Copy code",
    listing: "Program",
    output: "Output",
    byMethod: "Follow the method",
    freePlay: "Free play",
    showMe: "Show me",
    again: "Start again",
    tiles: "Number tiles",
  },
  keys: [
    ["Space", "play, pause"],
    ["← →", "one step"],
    ["Shift ← →", "one phase"],
    ["Home End", "start, end"],
    ["+ −", "speed"],
    ["PgUp PgDn", "clicker"],
    ["↑ ↓", "from margin to margin"],
  ],
  why: (order) => {
    if (order % 2) return `${order} is odd, so the top row has a middle cell to start from.`;
    const k = Math.floor(order / 4);
    return order % 4
      ? `${order} = 4 × ${k} + 2 is singly even: flips alone cannot balance it.`
      : `${order} = 4 × ${k} is doubly even, so two flips balance it.`;
  },
  constantNote: "",
  orderTwo: ["a + b = a + c", "so b = c"],
  tooLargeToCopy: (limit) =>
    `This square is too large to copy. Copying goes up to order ${limit.toLocaleString("en")}.`,
  tooLargeToRun: (limit) => `The program takes orders up to ${limit}.`,
  figureOf: (stage) => `Figure of stage ${stage}`,
  heading: (order, method) => `A magic square of order ${order}: ${method.replace("The", "the")}`,

  askFill: (value) => `Where does **${value}** go?`,
  askSwap: (value) => `Which cell does **${value}** swap with?`,
  rules: {
    start: "The first number starts in the top row, as far from one side as from the other.",
    diagonal: "Go up and to the right, whenever that cell is free.",
    "wrap-top": "Going up and right would leave by the top. Then drop to the bottom of the next column.",
    "wrap-right":
      "Going up and right would leave by the right side. Then go to the left end of the row above.",
    blocked: "The cell up and right is taken. Then go below the last number.",
    corner: "Going up and right would leave by the corner. Then go below the last number.",
    "left-right": "The partner is in the same row: its mirror image, left to right.",
    "up-down": "The partner is in the same column: its mirror image, top to bottom.",
    opposite: "The partner lies straight through the center of the square, as far on the other side.",
  },
  miss: (rule) => `Not that one. ${rule}`,
  answer: (row, column) => `It is the dashed cell: row ${row}, column ${column}.`,
  right: "✓ Right.",
  progress: (done, count) => `${done} of ${count} done`,
  score: (firstTry, count) => `You built it! **${firstTry} of ${count}** right at the first try.`,

  freeGoal: (last, constant) =>
    `Place 1 to ${last} so that every row, column and diagonal adds up to **${constant}**.`,
  freeHow: "Tap a tile, then a cell. Tap a placed number to pick it up again.",
  freeHolding: (value) => `Now tap a cell for ${value}.`,
  freeFull: (wrong) => `All placed, but ${wrong} lines are not right yet. Tap a number to move it.`,
  freeWon: (constant) => `You made a magic square! Every line adds up to **${constant}**.`,
};
