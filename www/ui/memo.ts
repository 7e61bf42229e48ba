/** Remembers the last result, so that what follows from the work need not be kept in it. */
export function memo<Inputs extends unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (inputs.length !== last?.inputs.length || last.inputs.some((input, index) => input !== inputs[index]))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}
