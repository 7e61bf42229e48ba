// SVG breaks no lines, so a caption's are broken here.

/** A stretch of one line, in one weight. */
export interface Span {
  text: string;
  bold: boolean;
}

const OPENING = "（“";
const CLOSING = "，。：；、！？）”";
const IDEOGRAPH = "\\u4e00-\\u9fff";
/** A word or one Chinese character, with the punctuation that may not leave it and the space after it. */
const UNBREAKABLE = new RegExp(
  `[${OPENING}]*(?:[${IDEOGRAPH}]|[^ \\u3000${OPENING}${CLOSING}${IDEOGRAPH}]+)?[${CLOSING},.:;)]*[ \\u3000]*`,
  "g",
);

/** In the text, `**` surrounds what stands out. */
export function wrap(marked: string, width: number, measure: (span: Span) => number): Span[][] {
  const parts = marked.split("**");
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

  const lines: Span[][] = [];
  let [start, end] = [0, 0];
  for (const [{ length }] of plain.matchAll(UNBREAKABLE)) {
    const needed = spansOf(start, end + length).reduce((sum, span) => sum + measure(span), 0);
    if (needed > width && end > start && length > 0) {
      lines.push(spansOf(start, end));
      start = end;
    }
    end += length;
  }
  return end > start ? [...lines, spansOf(start, end)] : lines;
}
