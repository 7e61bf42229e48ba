// What the tests of lessons share.

import { gridOf, loaded, press } from "./harness.js";

/** The link of a lesson, written as the manual says. Each scene is a title and an address. */
export function own(...scenes) {
  const parts = scenes.flatMap(([title, address], index) =>
    [...address.split("&"), `title=${encodeURIComponent(title)}`].map((part) => `${index + 1}.${part}`),
  );
  return `#lesson=own&scenes=${scenes.length}&title=Monday&${parts.join("&")}`;
}

export const QUESTION = "mode=puzzle&square=8,3,_;_,5,_;_,_,_&sum=15";
export const sceneOf = (page) =>
  page
    .locator("#slide")
    .textContent()
    .then((text) => text.replace(/\s+/g, " "));
export const cell = (page, index) => page.locator("main [part=cell]").nth(index);
export const board = (page) => gridOf(page.locator("main"));
export const titles = (page) =>
  page.locator("#slides input").evaluateAll((fields) => fields.map(({ value }) => value));

export async function click(page, key, count = 1) {
  for (let done = 0; done < count; done++) await page.keyboard.press(key);
}

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

export async function edit(page) {
  await page.locator("#slide").click();
  await press(page, "Edit");
}
