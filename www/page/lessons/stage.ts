import type { AllWords } from "../../locales/all.js";
import type { ActivityHost, HostEvent } from "../../ui/host.js";
import type { Options } from "../../ui/options.js";
import type { LiveSlide } from "./live-slide.js";

/** What the plans need of the page. */
export interface Stage {
  readonly words: AllWords;
  /** The host on screen, which is the slide's if there is one. */
  readonly host: ActivityHost;
  readonly slide: LiveSlide | undefined;
  /** In an author's iframe a plan is only shown, and cannot be changed or closed. */
  readonly isFramed: boolean;
  /** The dialog of the plans is open. */
  readonly isListing: boolean;
  /** They hear what the host on screen tells. */
  readonly listeners: ((event: HostEvent) => void)[];
  /** A host apart from the page's own, for what an address names. */
  startHost(address: Options): ActivityHost;
  isMisnamed(address: Options): boolean;
  /** With no slide, what the slides covered comes back. */
  showSlide(slide: LiveSlide | undefined): void;
  update(changes: { dialog?: "plans" }): void;
  download(file: "magic-square.html", name: string): void;
}
