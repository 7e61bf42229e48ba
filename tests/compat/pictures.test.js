import { test } from "node:test";
import { BROWSERS } from "./browsers.js";
import { Tab } from "./tab.js";

const ONE_FILE = new URL("../../dist/magic-square.html", import.meta.url).href;

/** The type of the picture in the dialog, its corner's color, and whether it has dark ink and the accent's red. */
function picture() {
  const image = document.querySelector("#picture img");
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.naturalWidth,
    height: image.naturalHeight,
  });
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const has = (...rgb) =>
    data.some(
      (_, at) => at % 4 === 0 && rgb.every((value, channel) => Math.abs(data[at + channel] - value) < 20),
    );
  return [image.src.split(";")[0], [...data.slice(0, 3)], has(38, 33, 28), has(187, 58, 34)];
}

for (const { name, launch } of BROWSERS) {
  test(`${name} makes a PNG and a GIF, on white from the dark theme`, { timeout: 300_000 }, async (t) => {
    const tab = new Tab(name, await launch(t));
    await tab.open(`${ONE_FILE}#order=4&step=18&pace=phase&colors=groups&theme=dark&lang=en`);
    // A download would ask where to go.
    await tab.look(() => {
      HTMLAnchorElement.prototype.click = () => {};
    });
    await tab.click("#more summary");
    await tab.click("#export");
    await tab.click(".trimmings span", "On white");
    for (const kind of ["PNG", "GIF"]) {
      await tab.click(".makers button", kind);
      await tab.sees([`data:image/${kind.toLowerCase()}`, [255, 255, 255], true, true], picture);
      await tab.screenshot(kind);
    }
    await tab.sees([], () => errors);
  });
}
