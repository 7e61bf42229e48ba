// What a test does with one of the browsers. `look` functions run in the page, so they close over nothing.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./browsers.js";

/** In the page: every match that is drawn, in shadow roots and frames too. */
function shown(selector, root = document) {
  return [...root.querySelectorAll("*")].flatMap((element) => {
    const inner = element.shadowRoot ?? element.contentDocument;
    const isMatch = element.matches(selector) && element.getBoundingClientRect().width > 0;
    return [...(isMatch ? [element] : []), ...(inner ? shown(selector, inner) : [])];
  });
}

/** In the page: where the square, its cells and its caption are. */
function measure() {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const cells = shown("[part=cell]");
  const [caption] = shown("[part=caption], #verdict");
  const { documentElement: page, defaultView: view } = cells[0].ownerDocument;
  const textWidth = (cell) => {
    const range = cell.ownerDocument.createRange();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect().width;
  };
  return {
    cells: cells.map((cell) => ({ ...box(cell), text: textWidth(cell) })),
    caption: box(caption),
    // WebKit gives a box to what a closed menu holds.
    others: shown("[part=cell], button, select, textarea")
      .filter((other) => !caption.contains(other) && !other.closest("details:not([open])"))
      .map(box),
    font: Number.parseFloat(view.getComputedStyle(cells[0]).fontSize),
    screen: { width: page.clientWidth, height: view.innerHeight, scrollWidth: page.scrollWidth },
  };
}

export class Tab {
  constructor(name, driver) {
    this.name = name;
    this.driver = driver;
  }

  /** Runs a function in the page, where it can call `shown`. */
  async look(action, ...args) {
    const { value, error } = JSON.parse(
      await this.driver.evaluate(`(() => { ${shown}
        try { return JSON.stringify({ value: (${action})(...${JSON.stringify(args)}) }); }
        catch (error) { return JSON.stringify({ error: String(error) }); }
      })()`),
    );
    if (error) throw new Error(error);
    return value;
  }

  /** Waits until the page gives this value, or text that matches this pattern. */
  sees(expected, action, ...args) {
    const compare = expected instanceof RegExp ? assert.match : assert.deepEqual;
    return eventually(async () => compare(await this.look(action, ...args), expected));
  }

  /** Loads a page anew, and keeps its later errors in `errors`. */
  async open(url) {
    for (const address of ["about:blank", url]) {
      await this.driver.goto(address);
      const [path] = address.split("#");
      await this.sees([path, "complete"], () => [location.href.split("#")[0], document.readyState]);
    }
    await this.look(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    });
  }

  /** A real click, on the first match that has this text. */
  async click(selector, text = "") {
    const middle = (selector, text) => {
      const target = shown(selector).find((element) => element.textContent.includes(text));
      target.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    };
    await this.driver.click(...(await eventually(() => this.look(middle, selector, text))));
  }

  async press(...keys) {
    for (const key of keys) await this.driver.press(key);
  }

  seesCells(rows) {
    const expected = rows.flat().map((value) => String(value ?? ""));
    return this.sees(expected, () =>
      shown("[part=cell]").map((cell) => cell.querySelector("input")?.value ?? cell.textContent),
    );
  }

  seesText(selector, pattern) {
    return this.sees(pattern, (selector) => shown(selector)[0].textContent, selector);
  }

  /** The whole square is a grid of equal, legible cells on the screen, and nothing covers its caption. */
  async seesLayout(order, smallestCell, picture) {
    try {
      await eventually(async () => {
        const { cells, caption, others, font, screen } = await this.look(measure);
        assert.equal(cells.length, order * order);
        const [first, last] = [cells[0], cells.at(-1)];
        assert.ok(first.width >= smallestCell && font >= 10, `cells of ${first.width} px, a font of ${font}`);
        const [across, down] = [(last.right - first.left) / order, (last.bottom - first.top) / order];
        assert.ok(Math.abs(Math.log(across / down)) < 0.3, `cells of ${across} by ${down}`);
        cells.forEach(({ left, top, width, text }, index) => {
          const [x, y] = [
            left - first.left - across * (index % order),
            top - first.top - down * Math.floor(index / order),
          ];
          assert.ok(Math.hypot(x, y) < 3, `cell ${index} is out by ${x}, ${y}`);
          assert.ok(text <= width + 1, `cell ${index} overflows`);
        });
        assert.ok(
          first.left >= 0 && last.right <= screen.width && last.bottom <= screen.height,
          "off the screen",
        );
        assert.ok(screen.scrollWidth <= screen.width, "the page scrolls sideways");
        const overlaps = ({ left, right, top, bottom }) =>
          Math.min(right - caption.left, caption.right - left, bottom - caption.top, caption.bottom - top) >
          4;
        assert.deepEqual(others.filter(overlaps), [], "something covers the caption");
      });
    } finally {
      await this.screenshot(picture);
    }
  }

  /** Saves one, if SCREENSHOTS names a folder. */
  async screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `${name} ${this.name}.png`.replaceAll(" ", "-")),
      await this.driver.screenshot(),
      "base64",
    );
  }
}
