// npm run test:compat: the page and the embeds in WebKit, Firefox 115 and Chromium 87.

import "./build.js";
import { setUpOldBrowsers } from "./setup/old-browsers.js";
import { say } from "./shell.js";
import { runTests, testsIn } from "./suites.js";

setUpOldBrowsers();
say("Testing in WebKit, Firefox 115 and Chromium 87");
runTests(testsIn("compat"));
