// JavaScript, so that the build and the page can both call it.

/** Either of these would change where the browser thinks that the script ends.
 * @param {string} script */
const inert = (script) => script.replace(/<(?=\/script|!--)/gi, "\\x3c");

/** Puts a page's script inside it.
 * @param {string} html
 * @param {string} script
 * @param {string} [rest] The script that it would fetch. */
export function oneFile(html, script, rest) {
  const [head = "", tail = ""] = html
    // The advice for a script that is missing.
    .replace(/<div data-for="unbuilt">[\s\S]*?<\/div>/, "")
    .split(/<script src=[^>]*>/);
  const after = rest ? tail.replace("</body>", () => `<script>${inert(rest)}<\x2fscript></body>`) : tail;
  return `${head}<script>${inert(script)}${after}`;
}
