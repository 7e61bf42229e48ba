// What a user sees of a page, by roles, names and parts alone, so that a new page can be held to the old one.

/** A grid as `8 _ 6 / 3 5 7 / 4 9 2`. Either kind of minus sign is written `-`. */
export async function gridsIn(scope) {
  const tables = await scope
    .locator("table:has([part~=cell]):visible")
    .evaluateAll((tables) =>
      tables.map((table) =>
        [...table.rows]
          .map((row) =>
            [...row.querySelectorAll("[part~=cell]")].map((cell) => cell.textContent || "_").join(" "),
          )
          .filter(Boolean),
      ),
    );
  return tables.map((rows) => rows.join(" / ").replaceAll("−", "-"));
}

/** The grids, once there are at least `count`: a part of the page may still be loading. */
export async function gridsOn(page, count = 1) {
  await page
    .locator("table:has([part~=cell]):visible")
    .nth(count - 1)
    .waitFor();
  return gridsIn(page);
}

export const tabOf = (page) => page.getByRole("tab", { selected: true }).innerText();

export const stepOn = (page) => page.getByRole("slider", { name: "Timeline" }).getAttribute("aria-valuetext");
