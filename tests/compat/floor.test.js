import { after, test } from "node:test";
import { construct, init } from "../../dist/index.js";
import { serve } from "../../tools/server.js";
import { BROWSERS } from "./browsers.js";
import { Tab } from "./tab.js";

const ONE_FILE = new URL("../../dist/magic-square.html", import.meta.url).href;
const frame = (src, width, height) =>
  `<iframe src="${src}" width="${width}" height="${height}" style="border: 0"></iframe>`;
const HOSTS = {
  "/element": `<script src="dist/magic-square.js"></script><magic-square order="6" step="40"><p>Fallback</p></magic-square>`,
  "/activities": `<script src="dist/magic-square.js"></script><script src="dist/magic-square-full.js" defer></script>
    <script>scores = []; addEventListener("magic-solved", ({ detail }) => scores.push(detail.score))</script>
    <magic-square-puzzle square="4,9,2;3,,7;8,1,6"></magic-square-puzzle>
    <magic-square-tiles></magic-square-tiles><magic-square-practice order="4"></magic-square-practice>
    <magic-square-check square="8,1,6;3,5,7;4,9,2"></magic-square-check><magic-square-program></magic-square-program>
    <magic-square-cue for="square" when="wrap-top">Off the top</magic-square-cue>
    <magic-square id="square" step="0"></magic-square>
    <magic-square-code for="square"></magic-square-code><magic-square-layers for="square"></magic-square-layers>`,
  "/iframe": `<script>heard = []; onmessage = ({ data }) => heard.push(data.magicSquare)</script>
    ${frame("dist/embed.html#order=10&step=110&lang=zh", 360, 600)}`,
  "/phone": frame("index.html#order=5&step=12", 360, 640),
};

await init();
const { server, url: home } = await serve(0, ({ url }, response, next) => {
  if (!HOSTS[url]) return next();
  response.setHeader("Content-Type", "text/html").end(`<!doctype html><html lang="en"><body>${HOSTS[url]}`);
});
after(() => server.close().closeAllConnections());

const SCENARIOS = {
  async "a lesson from the one file, by clicker and by play"(tab) {
    const square = construct(6);
    await tab.open(`${ONE_FILE}#order=6&step=40&lang=zh&speed=8`);
    await tab.seesCells(square.rows(40));
    await tab.seesLayout(6, 50, "lesson");
    await tab.click("h1");
    await tab.press("PageDown", "PageDown", "PageUp");
    await tab.seesCells(square.rows(41));
    await tab.click("button.play");
    await tab.seesText("[part=caption]", /这就是幻方.*111/s);
    await tab.seesCells(square.rows());
    await tab.click("#order");
    await tab.look(() => document.querySelector("#order").select());
    await tab.press("9", "9", "9", "Return");
    await tab.sees([999, 1], () => [shown("magic-square")[0].order, shown("canvas").length]);
    await tab.screenshot("large");
  },

  async "the page at a phone's size"(tab) {
    await tab.open(`${home}phone`);
    await tab.seesCells(construct(5).rows(12));
    await tab.seesLayout(5, 30, "phone");
  },

  async "Check, with a wrong sum underlined"(tab) {
    await tab.open(`${home}#tab=check&lang=en`);
    const paste = (text) => {
      const field = shown("#check-text")[0];
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    };
    await tab.click("#check-text");
    await tab.look(paste, "4 9 2\n3 5 7\n8 1 6");
    await tab.seesText("#verdict", /magic square.*15/s);
    await tab.look(paste, "4 9 2\n3 5 7\n8 6 1");
    await tab.seesText("#verdict", /not (a )?magic/i);
    await tab.sees(true, () =>
      shown("[data-line], [data-line] *").some((sum) => getComputedStyle(sum).textDecorationStyle === "wavy"),
    );
    await tab.seesLayout(3, 50, "check");
  },

  async "export as text, SVG, PNG and GIF"(tab) {
    await tab.open(`${home}#order=3&step=9&lang=en`);
    // No driver has a common way to downloads, so this reads each file as the page hands it over.
    await tab.look(() => {
      HTMLAnchorElement.prototype.click = async function () {
        const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
        window.saved = { start: String.fromCharCode(...bytes.slice(0, 2000)), length: bytes.length };
      };
    });
    await tab.click("#more summary");
    await tab.click("#export");
    const files = { Download: /^8 1 6\n3 5 7\n4 9 2\n$/, SVG: /<svg.*<rect/s, PNG: /^.PNG/s, GIF: /^GIF89a/ };
    for (const [button, start] of Object.entries(files)) {
      await tab.click("dialog[open] button", button);
      await tab.sees(start, () => saved.start);
    }
    await tab.screenshot("export");
  },

  async "the element"(tab) {
    await tab.open(`${home}element`);
    await tab.seesCells(construct(6).rows(40));
    await tab.seesLayout(6, 40, "element");
    await tab.click("button.next");
    await tab.seesCells(construct(6).rows(41));
    await tab.sees(0, () => shown("magic-square p").length);
    await tab.sees("500000000000500000", () => String(MagicSquare.construct(1e6).rowSum(7)));
  },

  async "the activities as elements"(tab) {
    await tab.open(`${home}activities`);
    await tab.sees([7, 0], () => [shown("[part=frame]").length, shown("[part=error]").length]);
    await tab.click("[contenteditable]");
    await tab.press("5", "Return");
    await tab.sees([1], () => scores);
    await tab.screenshot("activities");

    await tab.click("[part=tile]", "7");
    await tab.click(".free [part=cell]");
    await tab.seesText(".free [part=cell]", /^7$/);
    await tab.click(".drill [part=cell]", "8");
    await tab.seesText(".drill [part=caption]", /1 of 8/);
    await tab.seesText(".check [part=caption]", /magic square.*15/s);

    await tab.click("magic-square-cue");
    await tab.seesText("#listing [aria-current]", /row = n - 1/);
    await tab.sees(18, () => shown("[part=layer] [part=cell]").length);
  },

  async "the iframe, at a phone's width"(tab) {
    await tab.open(`${home}iframe`);
    await tab.sees(/ready.*height/, () => heard.join());
    await tab.seesLayout(10, 20, "iframe");
    await tab.look(() => frames[0].postMessage({ magicSquare: "next" }, "*"));
    await tab.seesCells(construct(10).rows(111));
    await tab.sees(/step/, () => heard.join());
  },
};

for (const { name, userAgent, launch } of BROWSERS) {
  test(name, { timeout: 600_000 }, async (t) => {
    const tab = new Tab(name, await launch(t));
    await tab.sees(userAgent, () => navigator.userAgent);
    for (const [title, scenario] of Object.entries(SCENARIOS))
      await t.test(title, async () => {
        await scenario(tab);
        await tab.sees([], () => errors);
      });
  });
}
