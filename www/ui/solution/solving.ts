// What the user has told Check besides the square, and whether a hint or the solution is open.

import type { Turn } from "../../engine/compare.js";
import { type Clues, turnSources } from "../../engine/own-square.js";
import { wholeNumber } from "../../engine/typed.js";
import type { Area } from "../../engine/types.js";
import { patch, type Slice } from "../memo.js";
import type { State } from "../../page/page.js";
import type { Proof } from "./proofs.js";
import { listFromAddress, listToAddress } from "../written.js";
import { clamp, times } from "../../view/math.js";
import { questionOf, type Solution, solutionOf } from "../../activities/check/question.js";
import { readingOf, readText, replaceRows } from "../../activities/check/check.js";

export interface Solving extends Clues {
  /** It stays open only while the question has this key. */
  open?: { what: "hint" | "solution"; key: string } | undefined;
  /** Of the solution's lesson. */
  step: number;
  /** The cells on show, in Check or in a drill. */
  area?: Area | undefined;
  example: number;
  proof?: Proof | undefined;
  /** The board has just been turned so. Each new object is shown once. */
  turning?: { turn: Turn; delay: number };
}

export const NO_CLUES: Clues = { sum: "", numbers: "" };

export const solving: Slice<Solving> = {
  initial: { ...NO_CLUES, step: 0, example: 0 },
  names: ["sum", "solution", "example"],
  fromAddress(state, parameters) {
    if (state.shell.tab !== "check") return state.solving;
    const [step, example = 1] = ["solution", "example"].map((name) =>
      wholeNumber(parameters.get(name) ?? ""),
    );
    const [sum, numbers] = [parameters.get("sum"), parameters.get("numbers")];
    const clues = { sum: sum ?? "", numbers: listFromAddress(numbers ?? "") };
    const told = parameters.has("square") || sum || numbers;
    const next = patch(state, "solving", { ...(told ? clues : {}), open: undefined });
    if (step === undefined) return next.solving;
    return { ...show(next, "solution").solving, step, example: clamp(example - 1, 0, 1000) };
  },
  toAddress(state) {
    if (state.shell.tab !== "check") return {};
    const { sum, numbers, example } = state.solving;
    const solution = openSolution(state);
    return {
      sum: sum.trim() || undefined,
      numbers: listToAddress(numbers) || undefined,
      solution: solution && String(stepOf(state, solution)),
      example: solution && example > 0 ? String(example + 1) : undefined,
    };
  },
  work: ({ sum, numbers, open, step, example }) => ({ sum, numbers, open, step, example }),
};

/** The solution, or why there is none to be had, if it has been asked for in this way. */
export function asked(state: State, what: "hint" | "solution"): ReturnType<typeof solutionOf> | undefined {
  const { open, example } = state.solving;
  const question = open?.what === what ? questionOf(state) : undefined;
  return question && question.key === open?.key ? solutionOf(question, example) : undefined;
}

export function openSolution(state: State): Solution | undefined {
  const solution = asked(state, "solution");
  return solution instanceof Error ? undefined : solution;
}

export function stepOf({ solving }: State, { lesson }: Solution): number {
  return clamp(solving.step, 0, lesson.stepCount);
}

export function giveClue(state: State, name: keyof Clues, typed: string): State {
  return patch(state, "solving", { [name]: typed });
}

export function holdToNormal(state: State, order: number): State {
  return giveClue(state, "numbers", times(order ** 2, (index) => index + 1).join(" "));
}

/** A single answer is worked out from the start. Any other outcome is the news, and is shown first. */
export function show(typing: State, what: "hint" | "solution"): State {
  const { pending } = typing.check;
  const state = pending === undefined ? typing : readText(typing, pending);
  const question = questionOf(state);
  if (!question) return state;
  const solution = solutionOf(question, 0);
  const atEnd = !(solution instanceof Error) && solution.worked.outcome !== "one";
  const step = atEnd ? solution.lesson.stepCount : 0;
  return patch(state, "solving", { open: { what, key: question.key }, step, example: 0 });
}

export function closeSolution(state: State): State {
  return patch(state, "solving", { open: undefined });
}

export function followWindow(state: State, area: Area): State {
  return JSON.stringify(area) === JSON.stringify(state.solving.area)
    ? state
    : patch(state, "solving", { area });
}

/** The cells on show of a square of this order. */
export function windowOf({ solving: { area } }: State, order: number): Area | undefined {
  return area && area.row + area.height <= order && area.column + area.width <= order ? area : undefined;
}

export function followPlayer(state: State, step: number, area: Area): State {
  return followWindow(step === state.solving.step ? state : patch(state, "solving", { step }), area);
}

export function anotherExample(state: State, { worked, lesson }: Solution): State {
  return patch(state, "solving", {
    example: (state.solving.example + 1) % worked.examples,
    step: lesson.stepCount,
  });
}

/** The answer takes the question's place, to be edited, turned or shared. */
export function keepAnswer(state: State, { worked: { script } }: Solution): State {
  const { order, cells } = script;
  return replaceRows(
    closeSolution(state),
    times(order, (row) => times(order, (column) => cells[row * order + column]?.text ?? null)),
  );
}

export function showProof(state: State, proof: Proof | undefined): State {
  return patch(state, "solving", { proof });
}

export function showTurn(state: State, turn: Turn, delay = 0): State {
  return patch(state, "solving", { turning: { turn, delay } });
}

export function turnSquare(state: State, turn: Turn): State {
  const rows = readingOf(state).grid?.rows;
  if (!rows) return state;
  const [cells, sources] = [rows.flat(), turnSources(turn, rows.length)];
  const turned = rows.map((line, row) =>
    line.map((_, column) => cells[sources[row * rows.length + column] ?? 0] ?? null),
  );
  return showTurn(replaceRows(state, turned), turn);
}
