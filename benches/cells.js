import { assertNormalMagic, construct, methodsFrom } from "./engine.js";
import { judged, race, report } from "./measure.js";
import { numpy, octave } from "./peers.js";

const ROUNDS = 15;

/** @param {typeof octave} peer
 * @param {number} order
 * @param {number} ours
 * @param {number} least */
function lead(peer, order, ours, least) {
  if (!peer) return "not installed";
  const ratio = peer.milliseconds(order) / ours;
  return judged(ratio.toFixed(1), ratio >= least);
}

const rows = methodsFrom(4000).map(([method, order]) => {
  const into = new Int32Array(order * order);
  /** @type {Int32Array} */
  let made = into;
  // Both keep their array until the next is made, or one would pay for freeing the other's.
  const { fill, fresh, reused } = race(ROUNDS, {
    fill: () => {
      made = new Int32Array(order * order).fill(1);
    },
    fresh: () => {
      made = construct(order, { method }).cells();
    },
    reused: () => construct(order, { method }).cells(into),
  });
  for (const cells of [made, into]) assertNormalMagic(cells, order);
  return {
    Method: `${method} ${order}`,
    "cells() ms": fresh.toFixed(1),
    "÷ fill (≤ 1.5)": judged((fresh / fill).toFixed(2), fresh / fill <= 1.5),
    "Octave ÷ it (≥ 4)": lead(octave, order, fresh, 4),
    "cells(into) ms": reused.toFixed(1),
    "NumPy ÷ it (≥ 2)": lead(numpy, order, reused, 2),
  };
});
const peers = [
  octave?.version ?? "Octave (not on the PATH)",
  numpy?.version ?? "magic-square (pip install it with numpy; PYTHON names the interpreter)",
];
report(`The whole square, beside new Int32Array(n * n).fill(1), ${peers.join(" and ")}`, rows);
