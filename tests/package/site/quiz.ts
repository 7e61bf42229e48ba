import "magic-square-wasm/activities";
import type { MagicWork } from "magic-square-wasm/activities";

const [puzzle, code] = [
  document.querySelector("magic-square-puzzle"),
  document.querySelector("magic-square-code"),
];
if (puzzle && code) {
  puzzle.square = "4,9,2;3,,7;8,1,6";
  code.language = "python";
  puzzle.addEventListener("magic-solved", ({ detail }) => {
    const work: MagicWork | null = puzzle.work;
    document.querySelector("output")?.replaceChildren(`score ${detail.score}, format ${work?.format}`);
    // @ts-expect-error: only the elements that take input have work.
    code.work;
  });
}
