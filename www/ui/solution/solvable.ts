// The base of Check and the puzzle: an activity whose square is judged, and may get a hint or a solution.

import type { Command } from "../../view/player/keys.js";
import { Activity } from "../activity.js";
import { Judging } from "../own/judging.js";
import { Solving } from "./solving.js";

export abstract class Solvable<Work extends object> extends Activity<Work> {
  protected readonly solving = new Solving(this.host);
  protected readonly judging = new Judging(this.host, () => this.solving.close());

  override connect(): void {
    this.judging.stop();
  }

  override drawn(): void {
    this.solving.drawn();
  }

  override pause(): void {
    this.solving.pause();
  }

  override commands(): ((command: Command) => boolean) | undefined {
    return this.solving.commands();
  }
}
