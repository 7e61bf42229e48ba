// SVG breaks no lines, so a caption's are broken here.

/** A stretch of one line, in one weight. */
export interface Span {
  text: string;
  bold: boolean;
}

const OPENING = "（“";
const CLOSING = "，。：；、！？）”";
const IDEOGRAPH = "\\u4e00-\\u9fff";
/** A word, or 32 characters of a longer one, or one Chinese character, with the punctuation that may not leave it and the space after it. */
const UNBREAKABLE = new RegExp(
  `[${OPENING}]*(?:[${IDEOGRAPH}]|[^ \\u3000${OPENING}${CLOSING}${IDEOGRAPH}]{1,32})?[${CLOSING},.:;)]*[ \\u3000]*`,
  "gu",
);
const LONE = new RegExp(`^[${IDEOGRAPH}][${CLOSING}]*$`);

/** In the text, `**` surrounds what stands out, unless it `isPlain`. */
export function wrap(
  text: string,
  width: number,
  measure: (span: Span) => number,
  isPlain = false,
): Span[][] {
  const parts = isPlain ? [text] : text.split("**");
  const boldAt = parts.flatMap((part, index) => Array<boolean>(part.length).fill(index % 2 === 1));
  const plain = parts.join("");
  const spansOf = (start: number, end: number) => {
    const spans: Span[] = [];
    for (const [offset, character] of plain.slice(start, end).trimEnd().split("").entries()) {
      const [bold = false, last] = [boldAt[start + offset], spans[spans.length - 1]];
      if (last?.bold === bold) last.text += character;
      else spans.push({ text: character, bold });
    }
    return spans;
  };

  const ends = [...plain.matchAll(UNBREAKABLE)].flatMap(({ 0: piece, index }) =>
    piece ? index + piece.length : [],
  );
  const fits = (start: number, end: number) =>
    spansOf(start, end).reduce((sum, span) => sum + measure(span), 0) <= width;
  const starts = [0];
  for (const [index, end] of ends.entries()) {
    const [start = 0, previous = 0, earlier = 0] = [
      starts[starts.length - 1],
      ends[index - 1],
      ends[index - 2],
    ];
    if (previous === start || fits(start, end)) continue;
    // A lone character on the last line takes the one before it along.
    const stranded =
      end === plain.length && LONE.test(plain.slice(previous)) && earlier > start && fits(earlier, end);
    starts.push(stranded ? earlier : previous);
  }
  return plain ? starts.map((start, index) => spansOf(start, starts[index + 1] ?? plain.length)) : [];
}
