/** The value that this share of them does not pass.
 * @param {number[]} values
 * @param {number} share */
export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

/** The median milliseconds of each job. They take turns, so that a busy moment slows them alike.
 * @template {string} Name
 * @param {number} rounds
 * @param {Record<Name, () => unknown>} jobs */
export function race(rounds, jobs) {
  const runners = Object.entries(jobs).map(([name, job]) => ({
    name,
    job,
    times: /** @type {number[]} */ ([]),
  }));
  // The first round warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const { job, times } of runners) {
      const start = performance.now();
      job();
      if (round > 0) times.push(performance.now() - start);
    }
  }
  const medians = runners.map(({ name, times }) => [name, quantile(times, 0.5)]);
  return /** @type {Record<Name, number>} */ (Object.fromEntries(medians));
}

/** @param {string} figure
 * @param {boolean} met */
export const judged = (figure, met) => `${figure} ${met ? "✓" : "✗"}`;

/** Prints a Markdown table.
 * @param {string} title
 * @param {Record<string, string | number>[]} rows */
export function report(title, rows) {
  const names = Object.keys(rows[0] ?? {});
  const body = rows.map((row) => Object.values(row).map(String));
  const widths = names.map((name, column) =>
    Math.max(name.length, ...body.map((row) => row[column]?.length ?? 0)),
  );
  const lines = [names, widths.map((width) => "-".repeat(width)), ...body].map(
    (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`,
  );
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}
