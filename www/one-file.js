// JavaScript, so that the build and the page can both call it.

/** Puts a page's one script inside it.
 * @param {string} html
 * @param {string} script */
export function oneFile(html, script) {
  // Either of these would change where the browser thinks that the script ends.
  const inert = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return (
    html
      // The advice for a script that is missing.
      .replace(/<div data-for="unbuilt">[\s\S]*?<\/div>/, "")
      .replace(/<script src=[^>]*>/, () => `<script>${inert}`)
  );
}
