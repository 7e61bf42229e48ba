// Check's square, or the moment of its solution, for Share, Export and Print.

import { wordsOf } from "../../locales/all.js";
import type { State } from "../../page/page.js";
import { gridSubject } from "../../ui/board/grid-subject.js";
import type { OnScreen } from "../../ui/shown.js";
import {
  goalLines,
  headlineOf,
  narratorFor,
  plain,
  refusalOf,
  solutionLines,
} from "../../ui/solution/narration.js";
import { squareOnScreen } from "../../ui/square-shown.js";
import { wholeOf } from "../../view/board/scene.js";
import { subjectOf } from "../../view/board/subjects.js";
import { baseOf, findingOf } from "../program/program.js";
import { describe } from "../program/fault-words.js";
import { showsClassAlone } from "../program/class.js";
import { aimedReading, questionOf, type Solution, solutionOf } from "./question.js";
import { openSolution, stepOf } from "../../ui/solution/solving.js";
import { subjectFor } from "../../ui/own/subject.js";

function solutionOnScreen(state: State, solution: Solution): OnScreen {
  const { lesson, worked } = solution;
  const step = stepOf(state, solution);
  const { headline, details } = narratorFor(worked, wordsOf(state)).narrate(step, "step");
  const { cells } = lesson.scene(wholeOf(lesson.order), { step });
  const subject = subjectOf(lesson, { step, look: "step" });
  const caption = plain([headline, ...Object.values(details)]);
  return squareOnScreen(
    state,
    `solution-${lesson.order}-step-${step}`,
    subject,
    cells,
    caption,
    worked.constant,
  );
}

function squareInCheck(state: State): OnScreen | undefined {
  const reading = aimedReading(state);
  const { grid, outcome } = reading;
  if (!grid || outcome instanceof Error || state.check.refusal) return undefined;
  const [words, question] = [wordsOf(state), questionOf(state)];
  const rows = question && !question.arranging ? question.rows : grid.rows;
  const subject = gridSubject(rows, grid.margins, outcome.advice.aim);
  const name = `square-${outcome.order}`;
  if (!question || question.arranging) {
    const found = findingOf(state);
    const marked = subjectFor(reading, found, undefined)?.subject ?? subject;
    const fault = found && describe(found, outcome.order, words, baseOf(state));
    const shown = squareOnScreen(state, name, marked, grid.rows, plain([headlineOf(outcome, words), fault]));
    return { ...shown, style: { ...shown.style, base: baseOf(state) } };
  }
  const goal = goalLines(question.clues, words);
  const solution = () => {
    const solved = solutionOf(question, state.solving.example);
    if (solved instanceof Error) return { subject, sentences: [refusalOf(solved, question, words)] };
    const { lesson, worked } = solved;
    return {
      subject: subjectOf(lesson, { step: lesson.stepCount }),
      sentences: solutionLines(worked, words),
    };
  };
  return { ...squareOnScreen(state, name, subject, rows, goal), task: goal, solution };
}

export function checkOnScreen(state: State): OnScreen | undefined {
  if (showsClassAlone(state)) return undefined;
  const [solution, square] = [openSolution(state), squareInCheck(state)];
  return solution ? { ...solutionOnScreen(state, solution), question: square } : square;
}
