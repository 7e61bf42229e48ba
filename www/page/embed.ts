// The address's `embed` flag: one activity alone, as the elements that an author would write.

import { WORDS } from "../locales/all.js";
import { languageOf } from "../locales/words.js";
import { onParentMessage, post } from "../ui/frame.js";
import { addressAttributes } from "../ui/square/address.js";
import { isShow, pick, tagsOf } from "../ui/tags.js";
import { button, html, setAttributes } from "../view/dom.js";
import { activityIn, currentAddress } from "./address.js";
import { loadRest } from "./rest.js";

/** What no element shows opens in the whole page. */
export function isEmbedded(): boolean {
  const { embed = "no", show } = currentAddress();
  return ["", "1", "true"].includes(embed) && !isShow(show);
}

export function startEmbedded(app: HTMLElement): void {
  const frame = html("main", { id: "embedded" });
  let ready: Promise<unknown>;
  let reported = 0;
  const reportHeight = () => {
    const height = Math.ceil(frame.getBoundingClientRect().height);
    if (height !== reported) post("height", { height });
    reported = height;
  };
  const greet = async () => {
    await ready;
    post("ready", {});
    reported = 0;
    reportHeight();
  };
  const open = () => {
    const address = currentAddress();
    const [name, options] = activityIn(address);
    if (isShow(name)) return location.reload();
    const words = WORDS[languageOf(address.lang || navigator.language)];
    const own =
      name === "learn"
        ? { ...addressAttributes(), ...pick(address, ["code", "why"]) }
        : { ...address, ...options };
    const elements = tagsOf(name, own, "square").map(([tag, attributes]) => {
      const element = document.createElement(tag);
      setAttributes(element, attributes);
      element.append(html("p", { role: "status" }, words.page.labels.loading));
      return element;
    });
    setAttributes(document.documentElement, { lang: words.tag, "data-theme": address.theme });
    frame.replaceChildren(...elements);
    const loaded = elements.every((element) => element.matches(":defined")) ? Promise.resolve() : loadRest();
    ready = loaded.then(
      () => Promise.all(elements.map((element) => Reflect.get(element, "ready"))),
      () => {
        const message = words.page.notLoaded;
        frame.replaceChildren(
          html("p", {}, message, " ", button({ class: "chip" }, open, words.page.labels.retry)),
        );
        post("error", { code: "wasm-unavailable", message });
      },
    );
    greet();
  };

  // The second sheet lays out the whole page.
  document.adoptedStyleSheets = document.adoptedStyleSheets.slice(0, 1);
  app.replaceWith(frame);
  open();
  addEventListener("hashchange", open);
  new ResizeObserver(reportHeight).observe(frame);
  onParentMessage(({ magicSquare }) => magicSquare === "hello" && greet());
  for (const name of ["solved", "error"] as const)
    frame.addEventListener(`magic-${name}`, ({ detail }) => post(name, detail));
}
