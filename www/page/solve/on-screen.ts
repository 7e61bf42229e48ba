// Check's square, or the moment of its solution, for Share, Export and Print.

import { wholeOf } from "../../view/board/scene.js";
import { subjectOf } from "../../view/board/subjects.js";
import { gridSubject } from "../board/grid-subject.js";
import { squareOnScreen } from "../board/on-screen.js";
import type { OnScreen } from "../on-screen.js";
import type { State } from "../state.js";
import { wordsOf } from "../words.js";
import { goalLines, narratorFor, plain, refusalOf, solutionLines } from "./narration.js";
import { aimedReading, questionOf, type Solution, solutionOf } from "./question.js";
import { openSolution, stepOf } from "./state.js";

function solutionOnScreen(state: State, solution: Solution): OnScreen {
  const { lesson, worked } = solution;
  const step = stepOf(state, solution);
  const { headline, details } = narratorFor(worked, wordsOf(state)).narrate(step, "step");
  const { cells } = lesson.scene(wholeOf(lesson.order), { step });
  const subject = subjectOf(lesson, { step, look: "step" });
  const caption = plain([headline, ...Object.values(details)]);
  return {
    ...squareOnScreen(
      state,
      `solution-${lesson.order}-step-${step}`,
      subject,
      cells,
      caption,
      worked.constant,
    ),
    area: state.solving.area,
  };
}

function squareInCheck(state: State): OnScreen | undefined {
  const { grid, outcome } = aimedReading(state);
  if (!grid || outcome instanceof Error || state.check.refusal) return undefined;
  const [words, question] = [wordsOf(state), questionOf(state)];
  const subject = gridSubject(grid.rows, grid.margins, outcome.advice.aim);
  const name = `square-${outcome.order}`;
  if (!question || question.arranging) {
    const verdict = words.check.verdicts[outcome.verdict](outcome.order, outcome.advice.aim ?? "");
    return squareOnScreen(state, name, subject, grid.rows, plain([verdict]));
  }
  const goal = goalLines(question.clues, words);
  // A question does not tell a sum that is part of its answer.
  const told = question.clues.sum.trim() ? subject : { ...subject, constant: undefined };
  const solution = () => {
    const solved = solutionOf(question, state.solving.example);
    if (solved instanceof Error) return { subject, sentences: [refusalOf(solved, question, words)] };
    const { lesson, worked } = solved;
    return {
      subject: subjectOf(lesson, { step: lesson.stepCount }),
      sentences: solutionLines(worked, words),
    };
  };
  return { ...squareOnScreen(state, name, told, grid.rows, goal), task: goal, solution };
}

export function checkOnScreen(state: State): OnScreen | undefined {
  const [solution, square] = [openSolution(state), squareInCheck(state)];
  return solution ? { ...solutionOnScreen(state, solution), question: square } : square;
}
