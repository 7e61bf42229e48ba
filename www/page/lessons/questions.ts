// What the slides of a plan ask, for paper. A pupil's work in them is left out.

import { questionSheets } from "../../output/print/questions.js";
import { LARGEST_ON_PAPER } from "../../ui/shown.js";
import type { Planner } from "./planner.js";

/** Nothing, if the plan asks nothing. */
export function planPaper({ plan, page, words }: Planner): unknown {
  const questions = (plan?.entries ?? []).flatMap(({ title, slide }) => {
    const asked = page.startHost(slide.address).activity.shown?.().asked;
    if (!asked || asked.subject.order > LARGEST_ON_PAPER) return [];
    return [{ title, task: asked.caption, subject: asked.subject, answer: asked.solution() }];
  });
  return questions.length > 0
    ? questionSheets(plan?.title || words.labels.untitled, questions, page.words)
    : undefined;
}
