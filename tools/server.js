import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { root } from "./shell.js";

/** Serves the page, dist/ and examples/ on the loopback address, and nothing else of the checkout.
 * @param {number} port 0 takes any free one.
 * @param {import("sirv").RequestHandler} [first] Sees each request first, and calls `next` to pass it on. */
export async function serve(port, first = (_request, _response, next) => next?.()) {
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) =>
    first(request, response, () => {
      if (/^\/(index\.html|(dist|examples)\/\w[\w.-]*)?(\?|$)/.test(request.url ?? ""))
        files(request, response);
      else response.writeHead(404).end("Not found");
    }),
  );
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
