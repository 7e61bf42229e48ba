// Fails if the page or the element uses what MDN says that the oldest browsers lack.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minifyCss } from "../bundle.js";
import { fail, filesIn, root } from "../shell.js";
import { tooNewInScripts } from "./scripts.js";
import { tooNewInStyles } from "./styles.js";

/** A file's styles as they are shipped.
 * @param {string} file */
function stylesOf(file) {
  const text = readFileSync(join(root, file), "utf8");
  if (file.endsWith(".css")) return minifyCss(text);
  return [...text.matchAll(/<style>(.*?)<\/style>/gs)].map(([, css]) => css).join("");
}

const found = tooNewInScripts(join(root, "tsconfig.json"));
for (const file of ["index.html", ...filesIn("www"), ...filesIn("examples")]) {
  if (/\.(css|html)$/.test(file))
    found.push(...tooNewInStyles(await stylesOf(file)).map((finding) => `${file}: ${finding}`));
}
if (found.length > 0) fail(`Too new for the oldest browsers (see docs/building.md):\n${found.join("\n")}`);
