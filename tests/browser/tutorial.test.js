// The tutorial as it is read. tests/api/tutorial.test.js holds its claims.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { allReady, captionIn, element } from "./elements.js";
import { blankPage, gridOf, home, PHONE } from "./harness.js";

const READINGS = [
  ["tutorial.html", { ...PHONE, colorScheme: "dark" }, /1 swap of stage 4.*left out/],
  ["tutorial.zh-CN.html", { colorScheme: "light" }, /第 4 阶段/],
];

for (const [file, options, finding] of READINGS) {
  test(`${file} reads from top to bottom`, async (t) => {
    const page = await blankPage(t, { ...options, reducedMotion: "reduce" });
    const warnings = [];
    page.on("console", (message) => warnings.push(message.text()));
    const fullScript = new Promise((resolve) => page.route("**/magic-square-full.js", resolve));
    await page.goto(`${home}examples/${file}`, { waitUntil: "commit" });

    await t.test("the first figure is on the first screen before the full script has come", async () => {
      await page.locator("#durer [part=cell]").last().waitFor();
      assert.deepEqual((await gridOf(page.locator("#durer")))[3], [4, 15, 14, 1]);
      const { y, height } = await page.locator("#durer").boundingBox();
      assert.ok(y + height <= page.viewportSize().height, `it ends at ${y + height}`);
    });
    await (await fullScript).continue();
    await page.waitForLoadState();
    await allReady(page);

    await t.test("every element runs, and nothing is wider than the screen", async () => {
      assert.equal(await page.locator(":not(:defined), [part=error]:visible").count(), 0);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });

    await t.test("each cue can be read with its whole square in view", async () => {
      const hidden = await page.evaluate(() =>
        [...document.querySelectorAll("magic-square-cue")].flatMap((cue) => {
          const square = document.getElementById(cue.getAttribute("for"));
          cue.scrollIntoView({ block: "end" });
          scrollBy(0, 20);
          const [words, figure] = [cue, square].map((part) => part.getBoundingClientRect());
          const isClear = words.top >= figure.bottom || words.right <= figure.left;
          // Beside its first lines, a figure is still on its way up.
          const isInView = figure.top >= 0 && (figure.bottom <= innerHeight || words.right <= figure.left);
          return isClear && isInView ? [] : [cue.textContent];
        }),
      );
      assert.deepEqual(hidden, []);
    });

    await t.test("a rule plays its step, and the pseudo-code follows its square", async () => {
      await page.locator("[for=walk][when=blocked]").click();
      await page.locator("[for=walk][when=blocked][active]").waitFor();
      assert.equal((await gridOf(page.locator("#walk")))[2][1], 6);
      await page.locator("#array").evaluate((square) => square.seek(16));
      assert.equal(await page.locator("[for=array][active]").getAttribute("when"), "corner");
    });

    await t.test("the faulty output, pasted as the text invites, is diagnosed", async () => {
      const program = element(page, "program");
      await program.locator("textarea").fill(await page.locator("#faulty-output").textContent());
      await program.locator("[part=cell]").first().waitFor();
      assert.match(await captionIn(program), finding);
    });

    await t.test("axe and the console find nothing", async () => {
      // The elements have their own tests, and their thousand cells would take axe a minute.
      const { violations } = await new AxeBuilder({ page }).exclude("magic-square").analyze();
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" | ")}`),
        [],
      );
      assert.deepEqual(warnings, []);
    });
  });
}
