import { MagicSquareError } from "../engine/error.js";
import { init } from "../engine/wasm.js";
import { wordError, wordsFor } from "../locales/index.js";
import type { Words } from "../locales/words.js";
import { html, setAttributes, styleSheet } from "../view/dom.js";
import { claimKey } from "../view/player/keys.js";
import type { Player } from "../view/player/player.js";
import { viewStyles } from "../view/styles.js";
import { Viewer } from "../view/viewer.js";
import elementStyles from "./element.css";
import { Announcer, emit } from "./events.js";
import { attributesOf, type OptionName } from "./options.js";
import { resolve, resolveStep, type Settings } from "./settings.js";

/** A change to one of these starts the lesson afresh. */
const LESSON_OPTIONS: OptionName[] = ["order", "method", "first", "increment", "from", "to"];

let sharedSheet: CSSStyleSheet | undefined;

/** All that one `<magic-square>` does: options in, a viewer inside, events out. */
export class Widget {
  readonly viewer: Viewer;
  readonly ready: Promise<void>;

  private readonly fallback = html("slot");
  private readonly error = html("p", { class: "error", part: "error", role: "alert", hidden: true });
  private readonly announcer: Announcer;
  private readonly sight = new IntersectionObserver((entries) =>
    this.see(entries.pop()?.isIntersecting ?? false),
  );
  private readonly languages = new MutationObserver(() => this.change("lang"));
  private readonly changed = new Set<OptionName>(["order"]);
  /** Calls made before the engine had loaded; gone after that. */
  private early: (() => void)[] | undefined = [];
  private unavailable: unknown;
  private settings: Settings | undefined;
  private reported = "";
  private seen = false;
  private playWhenSeen = false;

  constructor(private readonly host: HTMLElement) {
    this.announcer = new Announcer(host);
    this.viewer = new Viewer({
      words: wordsFor("en"),
      sums: "difference",
      base: 1,
      path: false,
      stage: undefined,
    });
    this.viewer.listeners.add(() => {
      if (this.viewer.player?.playing) this.error.hidden = true;
      this.announcer.notice();
    });
    sharedSheet ??= styleSheet(viewStyles, elementStyles);
    const root = host.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = [sharedSheet];
    root.append(this.fallback, ...this.parts(), this.error);
    for (const part of this.parts()) part.hidden = true;
    host.addEventListener("keydown", (event) => {
      const { player } = this;
      if (player && !this.settings?.stage) claimKey(event)?.(player);
    });

    const remember = (error: unknown) => {
      this.unavailable = error;
    };
    this.ready = init()
      .then(undefined, remember)
      .then(() => {
        const calls = this.early ?? [];
        this.early = undefined;
        this.flush();
        for (const call of calls) call();
      });
  }

  /** With every change so far applied. There is none while loading, or while an option is bad. */
  get player(): Player | undefined {
    this.flush();
    return this.settings && this.viewer.player;
  }

  connect(connected: boolean): void {
    this.viewer.connect(connected);
    if (connected) {
      this.sight.observe(this.host);
      this.languages.observe(document, { subtree: true, attributeFilter: ["lang"] });
      this.change("lang");
    } else {
      this.sight.disconnect();
      this.languages.disconnect();
      this.see(false);
    }
  }

  /** Changes wait for a microtask, so that those made together apply together. */
  change(name: OptionName): void {
    this.changed.add(name);
    queueMicrotask(() => this.flush());
  }

  command(act: (player: Player) => void): void {
    if (this.early) {
      this.early.push(() => this.command(act));
      return;
    }
    const { player } = this;
    if (!player) return;
    this.playWhenSeen = false;
    this.error.hidden = true;
    this.reported = "";
    try {
      act(player);
    } catch (error) {
      this.report(error);
    }
  }

  seek(target: unknown): void {
    this.command((player) => player.seek(resolveStep(target, player.lesson, player.start, player.end)));
  }

  private parts(): HTMLElement[] {
    const { board, controls, caption } = this.viewer;
    return [board.element, controls, caption.element];
  }

  private see(seen: boolean): void {
    this.seen = seen;
    this.viewer.wake(seen);
    if (seen && this.playWhenSeen) this.command((player) => player.play());
  }

  private flush(): void {
    if (this.early || this.changed.size === 0) return;
    const changed = new Set(this.changed);
    this.changed.clear();
    try {
      if (this.unavailable) throw this.unavailable;
      this.apply(resolve(attributesOf(this.host)), changed);
    } catch (error) {
      this.settings = undefined;
      this.viewer.player?.pause();
      for (const part of this.parts()) part.hidden = true;
      this.report(error);
    }
  }

  private apply(settings: Settings, changed: Set<OptionName>): void {
    const { viewer } = this;
    const { lesson, start, end, step, stage, sums, path, autoplay } = settings;
    const kept =
      this.settings && !LESSON_OPTIONS.some((name) => changed.has(name)) ? viewer.player : undefined;
    const player = kept ?? viewer.load(lesson, start, end);
    if (!this.settings || changed.has("speed")) player.speed = settings.speed;
    player.loop = settings.loop;
    this.settings = settings;
    this.reported = "";
    if (!kept) {
      player.step = step;
      this.announcer.open(player);
    }

    const words = this.words();
    this.fallback.hidden = this.error.hidden = true;
    setAttributes(viewer.board.element, { lang: words.tag, hidden: false, tabindex: 0 });
    setAttributes(viewer.caption.element, { lang: words.tag, hidden: settings.caption === "none" });
    setAttributes(viewer.controls, {
      lang: words.tag,
      hidden: settings.controls === "none" || Boolean(stage),
      "data-controls": settings.controls,
    });
    viewer.restyle({ words, sums, path, stage });

    const restarts = changed.has("autoplay") && autoplay && player.step === player.end;
    if (kept && (changed.has("step") || restarts)) player.seek(step);
    if (stage) player.pause();
    if (!kept || changed.has("autoplay") || stage) this.playWhenSeen = autoplay && !stage;
    this.see(this.seen);
  }

  private report(error: unknown): void {
    if (!(error instanceof MagicSquareError)) throw error;
    const words = this.words();
    const message = wordError(error, words);
    this.error.textContent = message;
    setAttributes(this.error, { hidden: false, lang: words.tag });
    if (message === this.reported) return;
    this.reported = message;
    emit(this.host, "magic-error", { code: error.code, message });
  }

  /** In the nearest language, looking out through shadow roots too. */
  private words(): Words {
    for (
      let element: Element | undefined = this.host;
      element;
      element = (element.getRootNode() as ShadowRoot).host
    ) {
      const tag = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
      if (tag) return wordsFor(tag);
    }
    return wordsFor(navigator.language);
  }
}
