// Takes the element's name in a browser that could not run it. The entries import this first, since
// such a browser may not get through the other files.

import { isTooOld, TOO_OLD } from "../floor.js";

if (typeof customElements !== "undefined" && isTooOld() && !customElements.get("magic-square")) {
  class StandIn extends HTMLElement {
    /** Later than a listener that is added as the element is made. */
    readonly ready = new Promise((resolve) => setTimeout(resolve)).then(() => {
      const detail = { code: "wasm-unavailable", message: TOO_OLD.en };
      this.dispatchEvent(new CustomEvent("magic-error", { detail, bubbles: true, composed: true }));
    });
    readonly stepCount = 0;

    constructor() {
      super();
      this.attachShadow({
        mode: "open",
      }).innerHTML = `<slot></slot><div part="error"><p lang="en">${TOO_OLD.en}<p lang="zh-CN">${TOO_OLD.zh}`;
    }
  }
  for (const name of ["play", "pause", "next", "previous", "seek"])
    Reflect.set(StandIn.prototype, name, () => {});
  customElements.define("magic-square", StandIn);
}
