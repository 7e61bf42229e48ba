import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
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

/** @type {import("esbuild").Plugin} */
const leanEngine = {
  name: "lean-engine",
  setup: (plugin) =>
    plugin.onResolve({ filter: /build\/full\// }, ({ path }) => ({
      path: join(root, "build/lean", basename(path)),
    })),
};

/** Base64 hides the wasm's patterns from a server's gzip, so the classic scripts pack it first.
 * @type {import("esbuild").Plugin} */
const packedWasm = {
  name: "packed-wasm",
  setup: (plugin) =>
    plugin.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: gzipSync(readFileSync(path), { level: 9 }),
      loader: "binary",
    })),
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

/** @param {string} path
 * @param {string} text */
const write = (path, text) => writeFileSync(join(root, path), text);

/** Bundles one classic script.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options] */
async function script(entry, options) {
  const plugins = [cssAsText, packedWasm, ...(options?.plugins ?? [])];
  const { outputFiles } = await build({ ...common, ...options, plugins, entryPoints: [entry], write: false });
  return outputFiles.map(({ text }) => text).join("");
}

/** `tsc` describes every file that the two modules import. Only these are reached by their public types. */
const PUBLIC_TYPES = [
  "api",
  "element/index",
  "element/types",
  "engine/check",
  "engine/construction",
  "engine/error",
  "engine/types",
  "engine/wasm",
];

function writeTypes() {
  runPackage("typescript/bin/tsc", ["--project", "tools/tsconfig.types.json"]);
  for (const name of PUBLIC_TYPES)
    cpSync(join(root, `build/types/${name}.d.ts`), join(root, `dist/types/${name}.d.ts`));
}

/** Writes dist/. */
export async function bundle() {
  say("Bundling dist/");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  // One shared chunk gives the two modules one wasm instance and one error class.
  const entryPoints = { index: "www/api.ts", element: "www/element/index.ts" };
  await build({ ...common, entryPoints, format: "esm", splitting: true });
  writeTypes();

  const library = await script("www/element/script.ts", { plugins: [leanEngine] });
  const iframe = await script("www/element/iframe.ts");
  write("dist/magic-square.js", library);
  write("dist/embed.html", oneFile(read("www/element/embed.html"), library + iframe));

  // The page offers both of those for download, offline too.
  const page = await script("www/page/main.ts", {
    define: { LIBRARY: JSON.stringify(library), IFRAME_SCRIPT: JSON.stringify(iframe) },
    // The name lets the page read its own source, and so save itself even from file://.
    banner: { js: "(function pageScript(){" },
    footer: { js: "})()" },
  });
  write("dist/page.js", page);
  write("dist/magic-square.html", oneFile(read("index.html"), page));

  for (const file of ["dist/magic-square.js", "dist/embed.html", "dist/magic-square.html"]) {
    console.error(`  ${file.padEnd(24)} ${(gzipSync(read(file)).length / 1000).toFixed(1)} kB gzipped`);
  }
}
