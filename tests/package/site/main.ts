import { type Construction, construct } from "magic-square-wasm";
import "magic-square-wasm/element";

const element = document.querySelector("magic-square");
if (element) {
  element.order = "6";
  element.addEventListener("magic-step", ({ detail }) => {
    // The element has loaded the engine, and both modules share it.
    const square: Construction = construct(element.order);
    document.querySelector("output")?.replaceChildren(`${detail.phase} ${square.rowSum(0, detail.step)}`);
  });
  element.seek(36);
}
