// The prose steers the live square, and the square marks the prose.

const live = document.querySelector("magic-square#live");
const square = /** @type {HTMLElementTagNameMap["magic-square"]} */ (live);
const links = document.querySelectorAll("[data-seek]");

for (const link of links) {
  link.addEventListener("click", () => {
    document.querySelector("#steering")?.scrollIntoView();
    square.seek(link.getAttribute("data-seek") ?? 0);
    square.next();
  });
}

square.addEventListener("magic-phase", ({ detail }) => {
  for (const link of links)
    link.setAttribute("aria-current", link.getAttribute("data-seek") === detail.phase ? "step" : "false");
});
