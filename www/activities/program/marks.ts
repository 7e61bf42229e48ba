// A finding on the screen: its sentences, its marks on the square, and its controls.

import { html, nothing } from "lit-html";
import type { Area, Cell } from "../../engine/types.js";
import { wordsOf } from "../../locales/all.js";
import { visit } from "../../page/address.js";
import type { State } from "../../page/page.js";
import { does, takesValue } from "../../page/store.js";
import { chip, rich, select } from "../../ui/controls.js";
import { areaOf, type Shape, type Subject, sameCell, wholeOf } from "../../view/board/scene.js";
import { times } from "../../view/math.js";
import { readingOf } from "../check/check.js";
import {
  baseOf,
  compareWith,
  comparisonOf,
  countFrom,
  type Found,
  findingOf,
  isAttempt,
  namesPlaces,
  readZeros,
  showStep,
  stepToShow,
} from "./program.js";
import { describe } from "./fault-words.js";

/** Up to this many marks are all drawn, so that a large square's overview shows them. */
const MOST_IN_OVERVIEW = 2000;

export function faultDetails(state: State): unknown[] {
  const { outcome } = readingOf(state);
  if (outcome instanceof Error) return [];
  const words = wordsOf(state);
  const { compare } = words.check;
  const found = findingOf(state);
  const zeros = outcome.advice.zerosUnfilled ? [compare.zeros] : [];
  if (!found) return zeros;
  const sentence = html`<span id="finding">${rich(describe(found, outcome.order, words, baseOf(state)))}</span>`;
  if (!isAttempt(state)) return [sentence];
  const method = compare.method(words.method(found.method).name, found.turn);
  return [
    sentence,
    words.sentences(
      found.differences > 0 ? compare.differences(found.differences, method) : compare.agrees(method),
      ...zeros,
    ),
  ];
}

/** The stretches of marked cells in each row of an area. */
function stretches(marks: Int32Array, order: number, { row, column, height, width }: Area): Area[] {
  const found: Area[] = [];
  for (let down = row; down < row + height; down++) {
    let open: Area | undefined;
    for (let across = column; across < column + width; across++) {
      if (!marks[down * order + across]) open = undefined;
      else if (open) open.width++;
      else {
        open = areaOf([down, across]);
        found.push(open);
      }
    }
  }
  return found;
}

/** Tints the cells that differ, and writes the right number in each. */
export function withMarks(subject: Subject, found: Found | undefined): Subject {
  if (!found || (found.differences === 0 && found.cause.kind !== "strayed")) return subject;
  const { marks, cause } = found;
  const { order } = subject;
  const kind = cause.kind === "family" ? "lit" : "mark";
  const next: Shape[] = cause.kind === "strayed" ? [{ kind: "answer", area: areaOf(cause.belongs) }] : [];
  const all = found.differences <= MOST_IN_OVERVIEW ? stretches(marks, order, wholeOf(order)) : undefined;
  const note = (cell: Cell) => {
    const isNext = cause.kind === "strayed" && sameCell(cell, cause.belongs);
    const mark = marks[cell[0] * order + cell[1]] || (isNext && subject.term(cell) === null && cause.value);
    return mark && kind === "mark" ? String(mark) : undefined;
  };
  return {
    ...subject,
    digits: Math.max(subject.digits, String(order ** 2).length),
    scene(area) {
      const scene = subject.scene(area);
      const shapes = (all ?? stretches(marks, order, area)).map((area): Shape => ({ kind, area }));
      const notes = times(area.height, (row) =>
        times(area.width, (column) => note([area.row + row, area.column + column])),
      );
      return { ...scene, notes, shapes: [...shapes, ...next, ...scene.shapes] };
    },
  };
}

/** The cell at which a large square's window should open. */
export function firstMarked(found: Found | undefined, order: number): Cell[] {
  if (found?.cause.kind === "strayed") return [found.cause.belongs];
  const index = found?.marks.findIndex(Boolean) ?? -1;
  return index < 0 ? [] : [[Math.floor(index / order), index % order]];
}

export function faultControls(state: State): unknown {
  const { outcome, grid } = readingOf(state);
  if (outcome instanceof Error || state.check.refusal) return nothing;
  const words = wordsOf(state);
  const { compare } = words.check;
  const [comparison, found] = [comparisonOf(state), findingOf(state)];
  const { order, verdict, advice } = outcome;
  const step = found && stepToShow(found);
  // A program that is too far gone to be recognized can still be held against its method.
  const mayChoose = found || (grid && ["not-magic", "semimagic"].includes(verdict));
  const methods = (comparison?.methods ?? []).map((method): [string, string] => [
    method,
    words.method(method).short,
  ]);
  const isFromZero = state.comparing.base === 0;
  const { zerosUnfilled } = advice;
  // Among blanks, or in a magic square, a 0 is plainly a number.
  const hasSwitch =
    zerosUnfilled ||
    (zerosUnfilled === false && (verdict === "not-magic" || state.check.zerosUnfilled === false));
  return html`<div id="comparing" class="row">
    ${found && step !== undefined ? chip(compare.showStep, () => visit(showStep, order, found.method, step)) : nothing}
    ${
      comparison && mayChoose
        ? select(
            compare.compareWith,
            [["", compare.bestMethod], ...methods],
            state.check.method ?? "",
            takesValue(compareWith),
          )
        : nothing
    }
    ${namesPlaces(state) ? chip(compare.fromZero, does(countFrom, isFromZero ? 1 : 0), isFromZero) : nothing}
    ${hasSwitch ? chip(compare.zeroIsNumber, does(readZeros, !zerosUnfilled), !zerosUnfilled) : nothing}
  </div>`;
}
