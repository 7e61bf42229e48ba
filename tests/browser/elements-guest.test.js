// The activity elements as guests in somebody else's page, and in its iframe.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import {
  ALL,
  allReady,
  BEGIN,
  cell,
  element,
  heard,
  LO_SHU,
  layTiles,
  openElements,
  SQUARE,
  setWork,
  tag,
  type,
  walk,
  workOf,
} from "./elements.js";
import { home, openHost, press, seek, settled } from "./harness.js";

async function useAll(page) {
  for (const [name, begin] of Object.entries(BEGIN)) await begin(element(page, name));
  await press(element(page, "puzzle"), "Hint");
  await element(page, "code").getByText("Output").click();
}

/** In the page: what is drawn past the sides of its element, but for what scrolls there. */
function overflowing() {
  return [...document.querySelectorAll("*")].flatMap((host) => {
    const { left, right } = host.getBoundingClientRect();
    return [...(host.shadowRoot?.querySelectorAll(":not(pre *, svg *, option)") ?? [])]
      .filter((part) => {
        const box = part.getBoundingClientRect();
        return box.width > 1 && (box.left < left - 1 || box.right > right + 1);
      })
      .map((part) => `${host.localName} ${part.localName}.${part.className}`);
  });
}

for (const lang of ["en", "zh"]) {
  test(`in ${lang}, each fits 280 px, in use and with a solution`, async (t) => {
    const more =
      tag("tiles", `order="6"`) + tag("practice", `order="10"`) + tag("puzzle", `order="5" level="3"`);
    const page = await openElements(t, `<div style="width: 280px">${ALL}${more}</div>`);
    await useAll(page);
    await press(element(page, "puzzle", 1), "Solution");
    await page.evaluate((lang) => document.documentElement.setAttribute("lang", lang), lang);
    await allReady(page);
    // The solution comes from a worker, and its buttons take their size a frame after it is drawn.
    await element(page, "puzzle", 1).locator(".solution .buttons").waitFor();
    await settled(page);
    assert.deepEqual(await page.evaluate(overflowing), []);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in ${colorScheme}, with two of each`, async (t) => {
    const page = await openElements(t, `<main><h1>Host</h1>${ALL}${ALL.replace(SQUARE, "")}</main>`, {
      colorScheme,
    });
    await useAll(page);
    await press(element(page, "puzzle", 1), "Solution");
    const { violations } = await new AxeBuilder({ page }).analyze();
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" | ")}`),
      [],
    );
  });
}

test("a drill, the tiles and a puzzle are finished by keyboard alone", async (t) => {
  const keys = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const arrows = (from, to) => {
    const [down, across] = [Math.floor(to / 3) - Math.floor(from / 3), (to % 3) - (from % 3)];
    return [
      ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
      ...Array(Math.abs(across)).fill(across > 0 ? "ArrowRight" : "ArrowLeft"),
    ];
  };
  const tabTo = async (page, target, key = "Tab") => {
    for (let presses = 0; (await target.and(page.locator(":focus")).count()) === 0; presses++) {
      assert.ok(presses < 20, `${key} does not reach ${target}`);
      await keys(page, key);
    }
  };
  const page = await openElements(t, tag("practice") + tag("tiles") + tag("puzzle"));
  const cells = (name) => element(page, name).locator("[part=cell]");

  await tabTo(page, cells("practice"));
  const path = [0, 1, 8, 3, 6, 4, 2, 5, 0, 7];
  for (const [step, to] of path.slice(1).entries()) await keys(page, ...arrows(path[step], to), "Enter");

  for (const [index, number] of LO_SHU.entries()) {
    await tabTo(
      page,
      element(page, "tiles")
        .locator("[part=tile]")
        .nth(number - 1),
    );
    await keys(page, "Space");
    await tabTo(page, cells("tiles"), "Shift+Tab");
    await keys(page, ...arrows(Math.max(0, index - 1), index), "Space");
  }

  await tabTo(page, cells("puzzle"));
  await keys(page, "Enter", "5", "Enter", "1", "Enter");
  assert.deepEqual(
    (await heard(page, "solved")).map(({ score }) => score),
    [1, 1, 1],
  );
});

test("all of them work under the manual's Content-Security-Policy", async (t) => {
  const headers = { "Content-Security-Policy": `default-src 'none'; script-src ${home} 'wasm-unsafe-eval'` };
  // A violation is an error in the console, which fails the test. But a script from another origin is refused
  // its worker, and must then do that work itself.
  const page = await openElements(t, ALL, { headers, expected: /^Creating a worker/ });
  await useAll(page);
  await layTiles(element(page, "tiles"), LO_SHU.slice(2), 2);
  await press(element(page, "puzzle"), "Solution");
  const program = element(page, "program");
  const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("8 1 6\n3 5 7\n4 9 2") });
  await program.locator("input[type=file]").setInputFiles([file("a.txt"), file("b.txt")]);
  await program.getByText("b.txt").waitFor();
  assert.equal((await heard(page, "solved")).length, 2);
});

test("none takes the focus, scrolls the page, or touches its address or storage", async (t) => {
  const script = `for (const name of ["localStorage", "sessionStorage", "indexedDB", "history"])
    Object.defineProperty(window, name, { get: () => console.error(name + " was touched") });`;
  const body = `<input autofocus><div style="height: 200vh"></div>${ALL}`;
  const [page, other] = [await openElements(t, body, { script }), await openElements(t, ALL)];
  const address = page.url();
  await useAll(other);
  for (const name of Object.keys(BEGIN))
    await setWork(element(page, name), await workOf(element(other, name)));
  await seek(page, 45);
  await element(page, "practice").evaluate((element) => element.setAttribute("order", "30"));
  await allReady(page);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), ["input", 0]);

  await element(page, "practice").evaluate((element) => element.setAttribute("order", "3"));
  for (const name of Object.keys(BEGIN)) await setWork(element(page, name), null);
  await useAll(page);
  assert.deepEqual([page.url(), await page.evaluate(() => document.cookie)], [address, ""]);
});

test("only a clicker's keys reach the page around, which may be a deck of slides", async (t) => {
  const script = `window.keys = [];
    for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, ({ key }) => keys.push(key))`;
  const page = await openElements(t, ALL, { script });
  for (const name of Object.keys(BEGIN)) {
    await element(page, name).locator("textarea, [role=grid] [tabindex='0']").first().focus();
    await page.keyboard.type("8 1/2b");
    for (const key of ["ArrowLeft", "Enter", "Escape", "PageDown"]) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => keys.splice(0)), ["PageDown", "PageDown"], name);
  }
});

const EMBEDDED = {
  "order=5": ["magic-square"],
  "order=5&code=c": ["magic-square", "magic-square-code"],
  "order=5&why=0": ["magic-square"],
  "order=5&why": ["magic-square", "magic-square-layers"],
  "tab=practice&order=3": ["magic-square-practice", (frame) => walk(frame, [1, 2, 3, 4, 5, 6, 7, 8, 9])],
  "mode=free": ["magic-square-tiles", (frame) => layTiles(frame, LO_SHU)],
  "mode=puzzle&square=4,9,2;3,,7;8,1,6": ["magic-square-puzzle", (frame) => type(frame, 4, "5")],
  "tab=check": ["magic-square-check"],
  "tab=program": ["magic-square-program"],
};

for (const [address, expected] of Object.entries(EMBEDDED)) {
  test(`#embed&${address} is that activity alone, and tells its parent`, async (t) => {
    const page = await openHost(
      t,
      `<script>heard = []; onmessage = ({ data }) => {
        heard.push(data);
        if (data.magicSquare === "height") document.querySelector("iframe").height = data.height;
      }</script><iframe src="${home}#embed&${address}" width="360" frameborder="0"></iframe>`,
    );
    const told = (name, count = 1) =>
      page.waitForFunction(
        ([name, count]) => heard.filter(({ magicSquare }) => magicSquare === name).length === count,
        [name, count],
      );
    await told("ready");
    const frame = page.frameLocator("iframe").locator("body");
    assert.deepEqual(
      await frame.locator("main > *").evaluateAll((all) => all.map(({ localName }) => localName)),
      expected.filter((name) => typeof name === "string"),
    );
    assert.equal(await frame.locator("header").count(), 0);
    await page
      .frames()[1]
      .waitForFunction(() => document.documentElement.scrollHeight === innerHeight && innerHeight > 150);
    await page.evaluate(() => frames[0].postMessage({ magicSquare: "hello" }, "*"));
    await told("ready", 2);

    const solve = expected.find((step) => typeof step === "function");
    if (!solve) return;
    await solve(frame);
    await told("solved");
    assert.equal(
      await page.evaluate(() => heard.find(({ magicSquare }) => magicSquare === "solved").score),
      1,
    );
    assert.equal(await frame.evaluate(() => sessionStorage.length), 0);
  });
}

test("an iframe whose activity does not come tells its parent, and can try again", async (t) => {
  const page = await openHost(t, "<script>onmessage = ({ data }) => window.code ??= data.code</script>", {
    expected: /Failed to load/,
  });
  await page.route("**/page-rest.js", (route) => route.abort(), { times: 1 });
  await page.evaluate(
    (src) => document.body.append(Object.assign(document.createElement("iframe"), { src })),
    `${home}#embed&mode=free`,
  );
  await page.waitForFunction(() => window.code === "wasm-unavailable");
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button").click();
  await frame.locator("[part=tile]").first().waitFor();
});

async function openFrame(t, address) {
  const page = await openHost(
    t,
    `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe src="${home}#embed&${address}" width="800" height="720"></iframe>`,
  );
  const last = async (name) => {
    const found = await page.waitForFunction(
      (name) => heard.findLast(({ magicSquare }) => magicSquare === name),
      name,
    );
    return found.jsonValue();
  };
  await last("ready");
  const send = (work) =>
    page.evaluate((work) => frames[0].postMessage({ magicSquare: "work", work }, "*"), work);
  return { frame: page.frameLocator("iframe").locator("body"), last, send };
}

for (const address of [
  "mode=puzzle&square=4,9,2;3,,7;8,1,6",
  "lesson=own&scenes=1&1.mode=puzzle&1.square=4,9,2;3,,7;8,1,6&1.title=One",
]) {
  test(`the parent of #embed&${address} can keep its work, and bring it back`, async (t) => {
    const [first, second] = [await openFrame(t, address), await openFrame(t, address)];
    await type(first.frame, 4, "5");
    assert.equal((await first.last("solved")).score, 1);
    await second.send((await first.last("change")).work);
    await second.frame.getByText("Solved!").waitFor();
    await second.send({ format: 2, scenes: [7] });
    assert.equal((await second.last("error")).code, "invalid-option");
    assert.equal(await cell(second.frame, 4).textContent(), "5");
    await second.send(null);
    await second.frame.getByText("Fill the blanks").waitFor();
    assert.equal(await second.frame.evaluate(() => sessionStorage.length), 0);
  });
}

test("a frame whose show or lesson does not exist tells its parent, and shows nothing else", async (t) => {
  for (const address of ["show=nope", "lesson=nope"]) {
    const { frame, last } = await openFrame(t, address);
    assert.equal((await frame.innerText()).trim(), (await last("error")).message);
  }
});

test("a show and a lesson stand in an iframe with no header", async (t) => {
  const show = await openFrame(t, "show=five");
  await press(show.frame, "Next");
  assert.equal(await show.frame.locator(".beads .seen").count(), 2);
  const lesson = await openFrame(t, "lesson=explore");
  await press(lesson.frame, "Next scene");
  await lesson.frame.locator("[part=tile]").first().waitFor();
  for (const { frame, last } of [show, lesson]) {
    assert.equal(await frame.locator("header").count(), 0);
    assert.ok(
      (await frame.evaluate(() => document.documentElement.scrollHeight)) <= (await last("height")).height,
    );
  }
});
