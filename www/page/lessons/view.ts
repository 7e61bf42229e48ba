// The bar above a slide, and the dialog that lists and changes the slides.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { isLocal, ownAddress } from "../../output/link.js";
import { copy } from "../../ui/clipboard.js";
import { type Choices, chip, select, withValue } from "../../ui/controls.js";
import { closeFrom } from "../../ui/dialog.js";
import { optionsIn } from "../address.js";
import type { Entry, LivePlan } from "./live-plan.js";
import { LONGEST_TITLE, MOST_SLIDES } from "./plan.js";
import type { Planner } from "./planner.js";
import { READY_NAMES } from "./ready.js";

const ICONS = {
  back: "M14.5 6l-6 6 6 6",
  on: "M9.5 6l6 6-6 6",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
  cross: "M7 7l10 10M17 7 7 17",
};

/** Not `disabled`, which would drop the focus. */
function iconButton(
  icon: keyof typeof ICONS,
  label: string,
  onClick: () => void,
  stuck = false,
): TemplateResult {
  return html`<button type="button" class="chip icon" data-icon=${icon} aria-label=${label} title=${label} aria-disabled=${stuck}
    @click=${() => stuck || onClick()}><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg></button>`;
}

function addButton(planner: Planner, plan: LivePlan): TemplateResult {
  return chip(planner.words.labels.add, () => planner.add(plan));
}

function notice(planner: Planner, plan: LivePlan): unknown {
  const { words, page, refusal = "" } = planner;
  const { slides = [], isTooLong, unknownName } = plan.damage ?? {};
  const text = page.words.sentences(
    unknownName === undefined ? "" : words.unknown(unknownName),
    slides.length > 0 ? words.lost(page.words.list(slides.map(String)), slides.length) : "",
    isTooLong ? words.tooLong(MOST_SLIDES) : "",
    refusal,
  );
  const dismiss = () =>
    planner.change(() => {
      plan.damage = undefined;
    });
  return text
    ? html`<p id="plan-notice" class="notice"><span role="alert">${text}</span>${chip(page.words.page.labels.close, dismiss)}</p>`
    : nothing;
}

export function planBar(planner: Planner): unknown {
  const { plan, index, page, words } = planner;
  if (!plan) return nothing;
  const { labels } = words;
  const { entries } = plan;
  const entry = entries[index];
  if (page.isFramed && !entry) return notice(planner, plan);
  return html`<nav id="plan" class=${entry ? "" : "aside"} aria-label=${labels.lesson}>
      ${entry ? iconButton("back", labels.previous, () => planner.show(index - 1), index === 0) : nothing}
      ${entry ? iconButton("on", labels.next, () => planner.show(index + 1), index === entries.length - 1) : nothing}
      <button type="button" id="slide" aria-haspopup="dialog" title=${labels.scenes} @click=${() => page.update({ dialog: "plans" })}
        ><span class="count">${entry ? `${index + 1} / ${entries.length}` : words.count(entries.length)}</span>
        <b aria-live="polite">${entry ? entry.title : plan.title || labels.untitled}</b></button>
      ${entry ? nothing : addButton(planner, plan)}
      ${page.isFramed ? nothing : iconButton("cross", labels.leave, () => planner.close())}
    </nav>
    ${notice(planner, plan)}`;
}

function planChooser(planner: Planner): TemplateResult {
  const { plans, plan, page, words } = planner;
  const own = plans.filter(({ ready }) => !ready);
  const choices: Choices = [
    ...READY_NAMES.map((name): Choices[number] => [`lesson=${name}`, page.words.page.plans[name]]),
    ...own.map((plan): Choices[number] => [
      `${plans.indexOf(plan)}`,
      words.own(plan.title || words.labels.untitled),
    ]),
    ["lesson=own", words.labels.fresh],
  ];
  const choose = (choice: string) => planner.open(optionsIn(plans[Number(choice)]?.link ?? choice));
  return select(
    words.labels.lesson,
    choices,
    plan?.ready ? plan.link : `${plan && plans.indexOf(plan)}`,
    choose,
  );
}

function titleField(label: string, title: string, onType: (title: string) => void): TemplateResult {
  return html`<input type="text" class="chip" aria-label=${label} placeholder=${label} maxlength=${LONGEST_TITLE}
    autocomplete="off" .value=${live(title)} @input=${withValue(onType)}>`;
}

/** A press on a slide goes to it. */
function slideList(planner: Planner, { entries }: LivePlan): TemplateResult {
  const jump = (index: number) => (event: Event) => {
    closeFrom(event);
    planner.show(index);
  };
  return html`<ol id="slides">${entries.map(
    (
      { title },
      index,
    ) => html`<li><button type="button" class="go" aria-current=${index === planner.index ? "step" : nothing}
      @click=${jump(index)}><span class="number">${index + 1}</span><span>${title}</span></button></li>`,
  )}</ol>`;
}

function slideEditor(planner: Planner, plan: LivePlan): TemplateResult {
  const { words } = planner;
  const { entries } = plan;
  const row = (entry: Entry, index: number) => {
    const number = index + 1;
    const others = entries.filter((other) => other !== entry);
    const put = (place: number, placed: Entry, gesture?: string) =>
      planner.change(() =>
        plan.edit({ entries: [...others.slice(0, place), placed, ...others.slice(place)] }, gesture),
      );
    const move = (place: number) => () => {
      const pressed = document.activeElement as HTMLElement | null;
      put(place, entry);
      // A row that is moved in the document loses the focus.
      pressed?.focus();
    };
    return html`<li><span class="number">${number}</span>
      ${titleField(words.titleOf(number), entry.title, (title) => put(index, { ...entry, title }, `title ${index}`))}
      ${iconButton("up", words.moveUp(number), move(index - 1), index === 0)}
      ${iconButton("down", words.moveDown(number), move(index + 1), index === others.length)}
      ${iconButton("cross", words.remove(number), () => planner.change(() => plan.edit({ entries: others })))}
    </li>`;
  };
  return html`${titleField(words.labels.name, plan.title, (title) => planner.change(() => plan.edit({ title }, "title")))}
    <ol id="slides" class="editing">${repeat(entries, ({ slide }) => slide, row)}</ol>`;
}

function takeAway({ page, words }: Planner, plan: LivePlan): TemplateResult {
  const { labels } = words;
  const link = `${ownAddress()}#${plan.link}&lang=${page.words.language}`;
  // A file's name cannot have these characters.
  const file = `${plan.title.replace(/[\\/:*?"<>|]/g, " ").trim() || "magic-square"}.html`;
  return html`<h3>${labels.takeAway}</h3>
    <div class="row">
      ${chip(labels.download, () => page.download("magic-square.html", file))}
      ${chip(labels.copyLink, (event) => copy(event, link, page.words))}
      ${chip(labels.print, () => print())}
    </div>
    <p>${page.words.sentences(plan.ready ? "" : words.keepIt, isLocal() ? words.localLink : "")}</p>`;
}

export function planDialog(planner: Planner): unknown {
  const { plan, page, words, editing } = planner;
  const { labels } = words;
  if (!plan) return nothing;
  if (page.isFramed) return slideList(planner, plan);
  const isEmpty = plan.slides.length === 0;
  const toggle = () =>
    planner.change(() => {
      planner.editing = !editing;
    });
  return html`<div id="planner">
    <div class="row chooser">${planChooser(planner)} ${isEmpty ? nothing : chip(labels.edit, toggle, editing)}</div>
    ${editing || isEmpty ? slideEditor(planner, plan) : slideList(planner, plan)}
    ${editing || isEmpty ? html`<p>${planner.refusal ?? words.howToAdd}</p>` : nothing}
    <div class="row">
      ${editing || isEmpty ? addButton(planner, plan) : chip(labels.clearWork, () => planner.change(() => plan.clearWork()))}
      ${plan.history.can("undo") ? chip(page.words.page.labels.undo, () => planner.change(() => plan.undo())) : nothing}
    </div>
    ${isEmpty ? nothing : takeAway(planner, plan)}
  </div>`;
}
