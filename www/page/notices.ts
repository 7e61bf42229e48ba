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

/** A bad value in a link stays in view until the question is changed, or this is closed. */
function linkNotice(page: Page): unknown {
  const { host, words, shell } = page;
  const problem = host.activity.problem();
  const message = shell.misnamed
    ? wordError(notOneOf(...shell.misnamed), words)
    : !problem?.isInView && problem?.message;
  if (!message) return undefined;
  return html`<p id="link-notice" class="notice"><span role="alert">${message}</span>
    ${problem?.code === "no-such-square" ? orderTwoProof(words) : undefined} ${chip(words.page.labels.close, () => host.choose({}))}</p>`;
}

export function notices(page: Page): unknown {
  const { shell, words } = page;
  if (page.awaited) return undefined;
  const isLoading = (page.isWaiting || page.restFailed) && !shell.dialog;
  return html`${isLoading ? loadingNotice(page) : undefined} ${linkNotice(page)}
    ${shell.isNotKept ? html`<p id="storage-notice" class="notice" role="alert">${words.page.notKept}</p>` : undefined}`;
}
