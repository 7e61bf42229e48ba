// What the tests of the seven activity elements share.

import { construct, home, openHost, press, settled } from "./harness.js";

export const FULL_SCRIPT = `<script src="${home}dist/magic-square-full.js"></script>`;
export const LO_SHU = [4, 9, 2, 3, 5, 7, 8, 1, 6];

/** One of each, as an author would write it. The followers need `SQUARE` too. */
export const SQUARE = `<magic-square id="square" order="6" step="40"></magic-square>`;
export const ATTRIBUTES = {
  code: `for="square"`,
  layers: `for="square"`,
  practice: `order="3"`,
  tiles: `order="3"`,
  puzzle: `square="4,9,2;3,,7;8,,6"`,
  check: `square="4,9,2;3,5,7;8,6,1"`,
  program: `method="siamese"`,
};
export const NAMES = Object.keys(ATTRIBUTES);

export const tag = (name, attributes = ATTRIBUTES[name], children = "") =>
  `<magic-square-${name} ${attributes}>${children}</magic-square-${name}>`;
export const ALL = SQUARE + NAMES.map((name) => tag(name)).join("");

export const element = (page, name, index = 0) => page.locator(`magic-square-${name}`).nth(index);
export const cell = (scope, index) => scope.locator("[part=cell]").nth(index);
export const captionIn = (scope) => scope.locator("[part=caption], [part=variables]").innerText();
export const scoresOn = async (page) => (await heard(page, "solved")).map(({ score }) => score);
export const workOf = (scope) => scope.evaluate((element) => element.work);
export const setWork = (scope, work) =>
  scope.evaluate((element, work) => Reflect.set(element, "work", work), work);

export const setAttributes = (scope, attributes) =>
  scope.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element[name] = value;
  }, attributes);

/** In the page: keeps the events that reach the window. */
function listenToAll() {
  window.heard = [];
  for (const name of ["change", "solved", "error"])
    addEventListener(`magic-${name}`, ({ target, detail }) =>
      heard.push({ name, from: target.id || target.localName, ...detail }),
    );
}

/** The events since the last call, all or of one name. */
export async function heard(page, name) {
  const events = await page.evaluate(() => heard.splice(0));
  return name ? events.filter((event) => event.name === name) : events;
}

export async function allReady(page) {
  await page.evaluate(() => Promise.all([...document.querySelectorAll("*")].map(({ ready }) => ready)));
  await settled(page);
}

/** An author's page, with every element in it ready. */
export async function openElements(t, body, { scripts = FULL_SCRIPT, script = "", ...options } = {}) {
  const page = await openHost(t, scripts + body, { script: `(${listenToAll})();${script}`, ...options });
  await allReady(page);
  return page;
}

export async function type(scope, index, text) {
  await cell(scope, index).click();
  await scope.page().keyboard.type(text);
  await scope.page().keyboard.press("Enter");
}

export async function layTiles(scope, numbers, from = 0) {
  for (const [index, number] of numbers.entries()) {
    await press(scope, String(number));
    await cell(scope, from + index).click();
  }
}

/** Points at the cells of these numbers in the Siamese square of order 3. */
export async function walk(scope, numbers) {
  for (const number of numbers) await cell(scope, construct(3).rows().flat().indexOf(number)).click();
}

/** A little unfinished work in each element that takes input. */
export const BEGIN = {
  practice: (scope) => walk(scope, [1, 2, 9]),
  tiles: (scope) => layTiles(scope, [4, 9]),
  puzzle: (scope) => type(scope, 4, "5"),
  check: (scope) => type(scope, 7, "1"),
  async program(scope) {
    await scope.locator("textarea").fill("8 1 6\n3 5 7\n4 2 9");
    await cell(scope, 8).waitFor();
  },
};
