// npm start

import { serveAtPort } from "./port.js";

await import("./build.js");
await serveAtPort();
