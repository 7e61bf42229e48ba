"""A magic square of order 4k + 2, by the jing method."""

from __future__ import annotations

import sys


def build(n: int) -> list[list[int]]:
    square = [[0] * n for _ in range(n)]

    def swap(r: int, c: int, r2: int, c2: int) -> None:
        kept = square[r][c]
        square[r][c] = square[r2][c2]
        square[r2][c2] = kept

    # Stage 1. The lines lie at k and 3k + 1.
    number = 0
    for row in range(n):
        for column in range(n):
            number += 1
            square[row][column] = number  # @fill
    k = (n - 2) // 4  # @mark
    last = n - 1
    center = range(k + 1, 3 * k + 1)

    # Stage 2. The top rectangle, then the left one.
    for row in range(k):
        for column in center:
            swap(row, column, last - row, last - column)  # @rectangles
    for row in center:
        for column in range(k):
            swap(row, column, last - row, last - column)  # @rectangles

    # Stage 3. Swap along three rows, then turn column k over.
    for row in (k, k + 1, 3 * k + 1):
        for column in range(k):
            swap(row, column, row, last - column)  # @row-sides
    row = k
    for column in center:
        swap(row, column, last - row, column)  # @row-centers
    column = k
    for row in range(2 * k + 1):
        if row != k:
            swap(row, column, last - row, column)  # @left-column

    # Stage 4. Swap across the two columns, then along the two rows.
    for row in center:
        if row != 2 * k:
            swap(row, column, row, last - column)  # @column-centers
    row, column = k, 0
    swap(row, column, last - row, column)  # @first-cells
    for column in range(k + 1, 2 * k + 1):
        swap(row, column, row, last - column)  # @top-center
    return square


def main() -> None:
    print("n = ", end="", file=sys.stderr, flush=True)
    line = sys.stdin.readline().strip()
    n = int(line) if line.isdecimal() else 0
    if n not in range(6, 101, 4):
        sys.exit("n must be 6, 10, 14, ... up to 98")
    width = len(str(n * n))
    for numbers in build(n):
        print(*(str(x).rjust(width) for x in numbers))


if __name__ == "__main__":
    main()
