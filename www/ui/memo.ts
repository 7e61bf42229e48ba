/** Remembers the last result, so that what follows from the work need not be kept in it. It is computed again when
 * one of the `keys` has changed, which are the inputs themselves unless said otherwise. */
export function memo<Inputs extends unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
  keysOf: (inputs: Inputs) => unknown[] = (inputs) => inputs,
): (...inputs: Inputs) => Result {
  let last: { keys: unknown[]; result: Result } | undefined;
  return (...inputs) => {
    const keys = keysOf(inputs);
    if (keys.length !== last?.keys.length || last.keys.some((key, index) => key !== keys[index]))
      last = { keys, result: compute(...inputs) };
    return last.result;
  };
}
