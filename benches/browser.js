import { chromium } from "playwright-core";
import { serve } from "../tools/server.js";
import { setUpPrograms } from "../tools/setup/programs.js";

/** Runs a section with Chromium and a server of the page.
 * @param {(browser: import("playwright-core").Browser, url: string) => Promise<void>} section
 * @param {import("sirv").RequestHandler} [first] Sees each request first. */
export async function inBrowser(section, first) {
  await setUpPrograms();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "" });
  const { server, url } = await serve(0, first);
  await section(browser, url);
  await browser.close();
  server.close();
}
