// What the page has to say above its activity.

import { html, type TemplateResult } from "lit-html";
import { wordError } from "../locales/index.js";
import { chip } from "../ui/controls.js";
import { orderTwoProof } from "../ui/picker.js";
import { notOneOf } from "../ui/square/settings.js";
import type { Page } from "./page.js";

/** Stands where a part of the page has not come yet. */
export function loadingNotice(page: Page): TemplateResult {
  const { labels, notLoaded } = page.words.page;
  return html`<p class="loading" role="status">${
    page.restFailed ? html`${notLoaded} ${chip(labels.retry, () => page.fetchRest())}` : labels.loading
  }</p>`;
}

function notice({ words }: Page, message: string, close: () => void, picture?: unknown): TemplateResult {
  return html`<p class="notice"><span role="alert">${message}</span>${picture}${chip(words.page.labels.close, close)}</p>`;
}

/** A bad value in a link stays in view until the question is changed, or this is closed. */
function linkNotice(page: Page): unknown {
  const { host, words, shell } = page;
  const problem = host.activity.problem();
  const message = shell.misnamed
    ? wordError(notOneOf(...shell.misnamed), words)
    : !problem?.isInView && problem?.message;
  const proof = problem?.code === "no-such-square" ? orderTwoProof(words) : undefined;
  return message ? notice(page, message, () => host.choose({}), proof) : undefined;
}

export function notices(page: Page): unknown {
  const { shell, words } = page;
  if (page.awaited) return undefined;
  const isLoading = (page.isWaiting || page.restFailed) && !shell.dialog;
  return html`${isLoading ? loadingNotice(page) : undefined} ${linkNotice(page)}
    ${shell.notKept === "open" ? notice(page, words.page.notKept, () => page.update({ notKept: "closed" })) : undefined}`;
}
