// What the tests of the Export dialog share.

import { readFileSync } from "node:fs";
import { blankPage, checkout, fromMenu, open, press } from "./harness.js";

/** The page at a site's address, answered from the checkout. */
export async function onSite(t, address, options) {
  const site = "https://school.example/";
  const page = await blankPage(t, options);
  await page.route("**/*", (route) =>
    route.fulfill({ path: new URL(route.request().url().replace(site, ""), checkout).pathname }),
  );
  await page.goto(address.startsWith("#") ? `${site}index.html${address}` : address);
  return page;
}

export async function openExport(t, address, options) {
  const page = await open(t, address, options);
  await fromMenu(page, "#export");
  return page;
}

export async function download(page, button) {
  const [file] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    press(page, button),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** An SVG's name and source, each of its texts, and all of them as one with no spaces. */
export async function drawing(page) {
  const { name, bytes } = await download(page, "SVG");
  const source = String(bytes);
  const texts = await page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    if (parsed.querySelector("parsererror")) throw new Error("the SVG is not well formed");
    return [...parsed.querySelectorAll("text")].map((text) => text.textContent);
  }, source);
  return { name, source, texts, words: squeezed(texts.join("")) };
}

export const squeezed = (text) => text.replace(/\s/g, "");

/** The numbers that are written in ink. */
export function inked({ source }) {
  return [...source.matchAll(/<text[^>]*fill="rgb\(38, 33, 28\)">(-?\d+)</g)].map(([, number]) =>
    Number(number),
  );
}
