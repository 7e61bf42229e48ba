// What the slides of a plan ask, for paper. A pupil's work in them is left out.

import { createLesson } from "../../engine/lesson.js";
import { judgeRows } from "../../engine/own-square.js";
import type { AllWords } from "../../locales/all.js";
import { PLAN_WORDS } from "../../locales/plans.js";
import { type PrintedQuestion, questionSheets } from "../../output/print/questions.js";
import { gridSubject } from "../../ui/board/grid-subject.js";
import { printedSolution } from "../../ui/solution/solving.js";
import { listFromAddress } from "../../ui/written.js";
import { subjectOf } from "../../view/board/subjects.js";
import { times } from "../../view/math.js";
import { LiveSlide } from "./live-slide.js";
import type { Planner } from "./planner.js";

/** The cells of a larger square would be too small to write in. */
const LARGEST_ORDER = 12;

function questionOf({ name, host }: LiveSlide, words: AllWords): Omit<PrintedQuestion, "title"> | undefined {
  const shown = host.activity?.shown?.();
  if (!shown || !("subject" in shown) || shown.kind === "moment" || shown.subject.order > LARGEST_ORDER)
    return undefined;
  const { subject, caption } = shown;
  const { order } = subject;
  const { method, first = "1", increment = "1", numbers } = host.options;
  const text = PLAN_WORDS[words.language];
  const blanks = times(order, () => times(order, () => null));
  if (name === "practice") {
    const lesson = createLesson(order, { method, first: Number(first), increment: Number(increment) });
    const task = [
      words.goal(lesson).replace(/\*\*/g, ""),
      text.useMethod(words.method(lesson.square.method).name),
    ];
    const answer = { subject: subjectOf(lesson, { step: lesson.stepCount }), sentences: [] };
    return { task, subject: gridSubject(blanks, [], undefined), answer };
  }
  if (name === "tiles") {
    const list = numbers ? listFromAddress(numbers) : times(order ** 2, (index) => index + 1).join(" ");
    const answer = printedSolution(judgeRows(blanks, { numbers: list, wish: { solution: 0 } }), words);
    return { task: caption, subject, answer };
  }
  if (shown.kind === "sheet") {
    const { answer, reasoning } = shown.puzzle(0);
    return {
      task: caption,
      subject,
      answer: { subject: gridSubject(answer, [], undefined), sentences: reasoning(order > 4) },
    };
  }
  const question = shown.kind === "question" ? shown : shown.question;
  return (
    question?.solution && { task: question.caption, subject: question.subject, answer: question.solution() }
  );
}

/** Nothing, if the plan asks nothing. */
export function planPaper({ plan, page, words }: Planner): unknown {
  const questions = (plan?.entries ?? []).flatMap(({ title, slide }) => {
    const question = questionOf(new LiveSlide(page, slide.address), page.words);
    return question ? [{ title, ...question }] : [];
  });
  return questions.length > 0
    ? questionSheets(plan?.title || words.labels.untitled, questions, page.words)
    : undefined;
}
