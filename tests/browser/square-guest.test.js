// The element inside other people's pages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { construct, gridOf, openHost, SCRIPT, settled, square, stepOf } from "./harness.js";

const TALL = '<div style="height: 3000px"></div>';
const FALLBACK = '<magic-square order="4"><p>plain square</p></magic-square>';

/** Counts what the page asks of the browser. */
function meter() {
  window.used = { frames: 0, instances: 0 };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => [window.used.frames++, request(callback)][1];
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = (...args) => [window.used.instances++, instantiate(...args)][1];
}

async function framesUsed(page) {
  await settled(page);
  await settled(page);
  const before = await page.evaluate(() => window.used.frames);
  await page.waitForTimeout(300);
  return (await page.evaluate(() => window.used.frames)) - before;
}

test("it takes no focus, does not scroll the host, and takes keys only while focused", async (t) => {
  const page = await openHost(
    t,
    `${SCRIPT}<input>${TALL}<magic-square step="3"></magic-square>${TALL}
    <script>document.querySelector("input").focus(); keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>`,
  );
  assert.deepEqual(await page.evaluate(() => [document.activeElement.tagName, scrollY]), ["INPUT", 0]);
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page), 3);

  await square(page).locator("[part=cell]").first().click();
  const top = await page.evaluate(() => scrollY);
  for (const key of ["ArrowRight", "PageDown", "End", "ArrowLeft", "x"]) await page.keyboard.press(key);
  assert.deepEqual(
    [await stepOf(page), await page.evaluate(() => [scrollY, window.keys])],
    [8, [top, ["ArrowRight", "x"]]],
  );
});

test("it works when it starts hidden, comes late, is moved, or has its script twice", async (t) => {
  const page = await openHost(
    t,
    `${SCRIPT}<script>first = MagicSquare</script>${SCRIPT}<details style="width: 300px"><magic-square order="5" step="7"></magic-square></details><aside></aside>`,
  );
  assert.ok(await page.evaluate(() => window.first === window.MagicSquare));
  assert.deepEqual(await gridOf(square(page)), construct(5).rows(7));
  await page.locator("body > details").evaluate((details) => details.toggleAttribute("open"));
  await settled(page);
  assert.ok((await page.locator("table").boundingBox()).width <= 300);

  await square(page).evaluate((element) => {
    element.next();
    document.querySelector("aside").append(element);
  });
  await settled(page);
  assert.deepEqual(await gridOf(square(page)), construct(5).rows(8));
  assert.ok((await page.locator("table").boundingBox()).width > 300);

  await page.evaluate(
    () =>
      document.body.appendChild(Object.assign(document.createElement("magic-square"), { order: 4 })).ready,
  );
  assert.deepEqual(await gridOf(page.locator("magic-square").last()), construct(4).rows());
});

test("removed, it takes no frames and can be collected", async (t) => {
  const page = await openHost(t, `${SCRIPT}<div></div>`, { script: meter });
  await page.evaluate(() => {
    document.querySelector("div").innerHTML = "<magic-square autoplay loop></magic-square>";
    window.reference = new WeakRef(document.querySelector("magic-square"));
  });
  assert.ok((await framesUsed(page)) > 0);
  await page.evaluate(() => document.querySelector("div").replaceChildren());
  assert.equal(await framesUsed(page), 0);
  await page.requestGC();
  assert.equal(await page.evaluate(() => window.reference.deref()?.tagName), undefined);
});

test("twenty share one engine and no state; unseen they use no frames, and autoplay waits", async (t) => {
  const squares = Array.from(
    { length: 20 },
    (_, index) => `<magic-square order="${index + 3}" autoplay></magic-square>`,
  );
  const page = await openHost(t, `${SCRIPT}${TALL}${squares.join(TALL)}`, { script: meter });
  const started = () =>
    page
      .locator("magic-square")
      .evaluateAll((all) => all.filter(({ step }) => step > 0).map(({ order }) => order));
  assert.deepEqual(
    [await page.evaluate(() => window.used.instances), await framesUsed(page), await started()],
    [1, 0, []],
  );
  await page.locator('[order="7"]').scrollIntoViewIfNeeded();
  assert.ok((await framesUsed(page)) > 0);
  await page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual([await framesUsed(page), await started()], [0, [7]]);
});

for (const width of [280, 375, 900]) {
  test(`at ${width} px nothing overflows, no caption is cut, and the height holds`, async (t) => {
    const squares = [
      'order="5"',
      'order="7" lang="zh"',
      'order="10"',
      'order="6" lang="zh"',
      'order="8" sums="total"',
      'order="999998"',
    ];
    const page = await openHost(
      t,
      `${SCRIPT}<style>body { margin: 0 }</style>${squares.map((attributes) => `<magic-square ${attributes}></magic-square>`).join("")}`,
      { viewport: { width, height: 700 } },
    );
    const faults = await page.locator("magic-square").evaluateAll((all) =>
      all.flatMap((element) => {
        const { height, left, right } = element.getBoundingClientRect();
        const caption = element.shadowRoot.querySelector("[part=caption]");
        const count = Math.min(element.stepCount, 140);
        return Array.from({ length: count + 1 }, (_, index) =>
          Math.round((index / count) * element.stepCount),
        ).flatMap((step) => {
          element.seek(step);
          const outside = [...element.shadowRoot.querySelectorAll("table, .buttons button, .segment, select")]
            .map((part) => part.getBoundingClientRect())
            .some((box) => box.width > 0 && (box.left < left || box.right > right));
          const found = {
            outside,
            cut: element.order < 99 && caption.scrollHeight > caption.clientHeight + 1,
            moved: element.getBoundingClientRect().height !== height,
          };
          return Object.keys(found)
            .filter((fault) => found[fault])
            .map((fault) => `order ${element.order}, step ${step}: ${fault}`);
        });
      }),
    );
    assert.deepEqual(faults, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("the host's styles do not change it, and its own do not reach the host", async (t) => {
  const element =
    '<magic-square order="6" step="44" style="position: absolute; top: 200px; left: 0; width: 500px"></magic-square><table><td class="cell caption">1</table>';
  const styles =
    "* { font: italic 700 31px/3 serif; color: red; letter-spacing: 4px; text-align: right; text-transform: uppercase; white-space: pre; text-indent: 9px; margin: 0; padding: 0 } td, button, p { border: 9px solid }";
  const [plain, styled, without] = [
    await openHost(t, SCRIPT + element),
    await openHost(t, `<style>${styles}</style>${SCRIPT}${element}`),
    await openHost(t, element),
  ];
  assert.ok((await square(plain).screenshot()).equals(await square(styled).screenshot()));
  const hostStyle = (page) =>
    page
      .locator("td.caption")
      .evaluate((cell) =>
        Object.fromEntries([...cell.computedStyleMap()].map(([name, value]) => [name, String(value)])),
      );
  assert.deepEqual(await hostStyle(plain), await hostStyle(without));
});

test("it runs under a strict policy", async (t) => {
  const headers = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'",
  };
  const page = await openHost(t, `<script src="/magic-square.js"></script>${FALLBACK}`, {
    headers,
    frozen: true,
  });
  await page.getByRole("button", { name: "Previous step" }).click();
  assert.deepEqual(await gridOf(square(page)), construct(4).rows(23));
  assert.equal(
    await page
      .locator(".token")
      .first()
      .evaluate((token) => getComputedStyle(token).position),
    "absolute",
  );
  assert.ok(await page.getByText("plain square").isHidden());
});

test("the fallback stays where the policy forbids wasm, where there is none, and without scripts", async (t) => {
  const cases = [
    [
      { headers: { "Content-Security-Policy": "script-src 'self'" }, expected: /Content.Security.Policy/ },
      /'wasm-unsafe-eval'/,
    ],
    [{ script: () => delete globalThis.WebAssembly }, /WebAssembly, which is turned off/],
    [{ javaScriptEnabled: false }],
  ];
  for (const [options, message] of cases) {
    const page = await openHost(t, `<script src="/magic-square.js"></script>${FALLBACK}`, options);
    assert.ok(await page.getByText("plain square").isVisible());
    if (message) assert.match(await page.locator("[part=error]").innerText(), message);
  }
});
