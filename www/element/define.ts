import { DEFAULTS, decimal, isOn, OPTION_NAMES, OPTIONS, type OptionName } from "./options.js";
import { Widget } from "./widget.js";

const TAG = "magic-square";
/** `lang` stays the native property. */
const PROPERTIES = OPTION_NAMES.filter((name) => name !== "lang");

const widgets = new WeakMap<Element, Widget>();

/** The inside of an element, for our own pages. */
export function widgetOf(element: Element): Widget {
  const widget = widgets.get(element);
  if (!widget) throw new TypeError(`not a <${TAG}>`);
  return widget;
}

function read(element: HTMLElement, name: OptionName): unknown {
  const kind = OPTIONS[name];
  const text = element.getAttribute(name);
  if (kind === "flag") return isOn(text);
  if (name === "step") return widgetOf(element).player?.step ?? (decimal(text ?? "") || 0);
  const square =
    name === "order" || name === "method" ? widgetOf(element).player?.lesson.square[name] : undefined;
  const value = square ?? (text || DEFAULTS[name] || (typeof kind === "string" ? null : kind[0]));
  return kind === "number" && typeof value === "string" ? decimal(value) : value;
}

function write(element: HTMLElement, name: OptionName, value: unknown): void {
  if (OPTIONS[name] === "flag")
    element.toggleAttribute(name, typeof value === "string" ? isOn(value) : Boolean(value));
  else if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** Defines the element, unless there is no DOM or another copy of this script has. */
export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class MagicSquare extends HTMLElement {
    static readonly observedAttributes = OPTION_NAMES;
    readonly #widget = new Widget(this);

    constructor() {
      super();
      widgets.set(this, this.#widget);
      // A property set before the upgrade would hide its accessor for good.
      for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        write(this, name, value);
      }
    }

    connectedCallback(): void {
      this.#widget.connect(true);
    }
    disconnectedCallback(): void {
      this.#widget.connect(false);
    }
    attributeChangedCallback(name: OptionName, before: string | null, after: string | null): void {
      // Setting the same step again goes back to it, since playing never writes the attribute.
      if (before !== after || name === "step" || name === "speed") this.#widget.change(name);
    }

    get ready(): Promise<void> {
      return this.#widget.ready;
    }
    get stepCount(): number {
      return this.#widget.player?.lesson.square.stepCount ?? 0;
    }
    get playing(): boolean {
      return this.#widget.player?.playing ?? false;
    }
    play(): void {
      this.#widget.command((player) => player.play());
    }
    pause(): void {
      this.#widget.command((player) => player.pause());
    }
    next(): void {
      this.#widget.command((player) => player.next());
    }
    previous(): void {
      this.#widget.command((player) => player.previous());
    }
    seek(target: number | string): void {
      this.#widget.seek(target);
    }
  }

  for (const name of PROPERTIES) {
    Object.defineProperty(MagicSquare.prototype, name, {
      configurable: true,
      get(this: HTMLElement) {
        return read(this, name);
      },
      set(this: HTMLElement, value: unknown) {
        write(this, name, value);
      },
    });
  }
  customElements.define(TAG, MagicSquare);
}
