import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { oneFile } from "../www/one-file.js";
import { root, runPackage, say } from "./shell.js";

/** The last browsers for Windows 7, and the first Safari with adopted style sheets. */
const target = ["chrome109", "firefox115", "safari16.4"];

/** Style sheets are imported as minified text, to be adopted.
 * @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup: (plugin) =>
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target });
      return { contents: code, loader: "text" };
    }),
};

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  outdir: "dist",
  bundle: true,
  minify: true,
  target,
  loader: { ".wasm": "binary", ".html": "text", ".c": "text", ".py": "text" },
  plugins: [cssAsText],
  logLevel: "warning",
};

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/** Writes dist/. */
export async function bundle() {
  say("Bundling dist/");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await build({ ...common, format: "esm", entryPoints: { index: "www/api.ts" } });
  await build({
    ...common,
    entryPoints: { page: "www/page/main.ts" },
    // The name lets the page read its own source, and so save itself even from file://.
    banner: { js: "(function pageScript(){" },
    footer: { js: "})()" },
  });
  writeFileSync(join(root, "dist/magic-square.html"), oneFile(read("index.html"), read("dist/page.js")));
  runPackage("typescript/bin/tsc", ["--project", "tools/tsconfig.types.json"]);

  for (const file of ["dist/index.js", "dist/magic-square.html"]) {
    console.error(`  ${file.padEnd(24)} ${(gzipSync(read(file)).length / 1000).toFixed(1)} kB gzipped`);
  }
}
