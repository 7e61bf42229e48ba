// Any activity as a custom element.

import { MagicSquareError } from "../engine/error.js";
import { init } from "../engine/wasm.js";
import { wordError } from "../locales/index.js";
import { languageOf } from "../locales/words.js";
import { html, setAttributes } from "../view/dom.js";
import { commandFor } from "../view/player/keys.js";
import { viewStyles } from "../view/styles.js";
import type { ActivityClass, Problem } from "./activity.js";
import elementStyles from "./element.css";
import { takeDroppedFiles } from "./files.js";
import { ActivityHost } from "./host.js";
import { showSwallowed, warnOfMisspelling } from "./mistakes.js";
import { OPTIONS } from "./square/options.js";
import { notOneOf } from "./square/settings.js";
import { uiStyles } from "./styles.js";
import { emit, sheetFor, whenParsed, wordsAround } from "./surroundings.js";
import { ATTRIBUTES, type ElementName } from "./tags.js";
import { followTheme } from "./theme.js";

/** A host page may set any root font size, as MkDocs does. */
const inPixels = (styles: string) => styles.replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`);

function themeProblem(element: Element): Problem | undefined {
  const theme = element.getAttribute("theme");
  if (!theme || OPTIONS.theme.some((known) => known === theme)) return undefined;
  return {
    code: "invalid-option",
    message: wordError(notOneOf("theme", OPTIONS.theme), wordsAround(element)),
  };
}

/** Defines `<magic-square-name>`, unless there is no DOM or another copy of this script has. */
export function defineActivity(name: ElementName, Class: ActivityClass, ownStyles: string): void {
  const tag = `magic-square-${name}`;
  if (typeof customElements === "undefined" || customElements.get(tag)) return;
  const styles = inPixels(viewStyles + uiStyles + elementStyles + ownStyles);

  class ActivityElement extends HTMLElement {
    static readonly observedAttributes = [...ATTRIBUTES[name], "theme"];

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #fallback = html("slot");
    readonly #languages = new MutationObserver(() => this.#followLanguage());
    readonly #host = new ActivityHost({
      language: () => languageOf(wordsAround(this).tag),
      scope: () => this.getRootNode() as Document,
      reflect: (changes) => setAttributes(this, changes),
      problem: () => themeProblem(this),
      tell: (event, detail = {}) => {
        if (event === "error") whenParsed(this, () => emit(this, "magic-error", detail));
        else if (event !== "draw") emit(this, `magic-${event}`, detail);
      },
    });
    readonly #watchTheme = followTheme(this, this.#host.element);
    /** The attributes that have changed, until the microtask that applies them together. */
    #changes: Record<string, string | undefined> | undefined;
    readonly #ready = this.#start();

    static {
      for (const attribute of ActivityElement.observedAttributes) {
        Object.defineProperty(ActivityElement.prototype, attribute, {
          configurable: true,
          get(this: HTMLElement) {
            return this.getAttribute(attribute);
          },
          set(this: HTMLElement, value: unknown) {
            if (value == null) this.removeAttribute(attribute);
            else this.setAttribute(attribute, String(value));
          },
        });
      }
    }

    constructor() {
      super();
      const { element } = this.#host;
      this.#root.append(this.#fallback, element);
      element.hidden = true;
      element.addEventListener("keydown", (event) => {
        const run = this.#host.activity?.commands();
        const command = run && commandFor(event);
        if (command) run(command);
      });
      element.addEventListener("click", () => this.#host.activity?.settle?.(), true);
      if (Class.prototype.take) takeDroppedFiles(element, (files) => this.#host.activity?.take?.(files));
      // A property set before the upgrade would hide its accessor for good.
      for (const [property, value] of Object.entries(this)) {
        if (property in ActivityElement.prototype && Reflect.deleteProperty(this, property))
          queueMicrotask(() => Reflect.set(this, property, value));
      }
    }

    get ready(): Promise<void> {
      return this.#ready;
    }

    get work(): unknown {
      this.#applyChanges();
      this.#host.activity?.settle?.();
      // A copy, so that nothing done to it reaches the board.
      return JSON.parse(JSON.stringify(this.#host.work));
    }

    set work(work: unknown) {
      this.#applyChanges();
      this.#host.work = work;
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = sheetFor(this.ownerDocument, styles);
      this.#languages.observe(this.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
      this.#watchTheme(true);
      warnOfMisspelling(this, [...ATTRIBUTES[name], "lang", "theme"]);
      whenParsed(this, () => showSwallowed(this, this.#fallback));
      this.#host.connect(true);
      this.#followLanguage();
    }

    disconnectedCallback(): void {
      this.#languages.disconnect();
      this.#watchTheme(false);
      this.#host.connect(false);
    }

    attributeChangedCallback(attribute: string, before: string | null, after: string | null): void {
      if (before === after) return;
      if (attribute !== "theme") this.#changes = { ...this.#changes, [attribute]: after ?? undefined };
      queueMicrotask(() => (attribute === "theme" ? this.#host.redraw() : this.#applyChanges()));
    }

    #applyChanges(): void {
      const changes = this.#changes;
      this.#changes = undefined;
      if (changes) this.#host.adjust(changes);
    }

    #followLanguage(): void {
      const { tag } = wordsAround(this);
      if (tag === this.#host.element.lang) return;
      this.#host.element.lang = tag;
      this.#host.redraw();
    }

    async #start(): Promise<void> {
      const failure = await init().catch((error: unknown) => error);
      if (failure instanceof MagicSquareError) {
        const message = wordError(failure, wordsAround(this));
        this.#root.append(html("p", { class: "error", part: "error", role: "alert" }, message));
        return whenParsed(this, () => emit(this, "magic-error", { code: failure.code, message }));
      }
      this.#applyChanges();
      this.#fallback.hidden = true;
      this.#host.element.hidden = false;
      this.#host.start(Class);
    }
  }

  customElements.define(tag, ActivityElement);
}
