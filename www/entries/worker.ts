// The worker that reads, marks and searches. It has no engine of its own: each job brings the compiled one.

import * as rust from "../../build/full/engine.js";
import { runJob } from "../engine/jobs.js";

addEventListener("message", async ({ data: { module, name, given } }) => {
  // Where a policy forbids the engine here, the page gets no result and does the job itself.
  if (!(await rust.default({ module_or_path: module }).catch(() => false))) return postMessage({});
  try {
    postMessage({ result: runJob(rust, name, given) });
  } catch (thrown) {
    postMessage({ thrown: thrown instanceof Error ? String(thrown) : thrown });
  }
});
addEventListener("messageerror", () => postMessage({}));
