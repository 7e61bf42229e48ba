import Reveal from "reveal.js";
import "reveal.js/reveal.css";
import "magic-square-wasm/activities";

// A clicker steps the square on the slide, and turns the slide once the square can go no further.
function click(move, turn) {
  const square = Reveal.getCurrentSlide().querySelector("magic-square");
  const before = square?.step;
  square?.[move]();
  if (square?.step === before) turn();
}

Reveal.initialize({
  keyboard: { 34: () => click("next", Reveal.next), 33: () => click("previous", Reveal.prev) },
});
