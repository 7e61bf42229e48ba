/**
 * A file's bytes as UTF-16, UTF-8 or else GB18030.
 * @internal
 */
export function decode(input: Uint8Array): string {
  // Without a byte order mark, UTF-16 shows in the zero halves of its digits and spaces.
  const sample = input.subarray(0, 4096);
  const zeros = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  const mark = ((input[0] ?? 0) << 8) | (input[1] ?? 0);
  if (mark === 0xfffe || (mark !== 0xfeff && odd > sample.length / 8 && odd > 2 * even))
    return new TextDecoder("utf-16le").decode(input);
  if (mark === 0xfeff || (even > sample.length / 8 && even > 2 * odd))
    return new TextDecoder("utf-16be").decode(input);
  for (const encoding of ["utf-8", "gb18030"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(input);
    } catch {
      // It is not in this encoding.
    }
  }
  // A Western title must not cost the numbers under it, and here no byte swallows the next.
  return new TextDecoder("windows-1252").decode(input);
}
