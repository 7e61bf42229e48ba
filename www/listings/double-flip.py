"""A magic square of order 4k, by the double flip."""

from __future__ import annotations

import sys


def build(n: int) -> list[list[int]]:
    square = [[0] * n for _ in range(n)]

    def swap(r: int, c: int, r2: int, c2: int) -> None:
        kept = square[r][c]
        square[r][c] = square[r2][c2]
        square[r2][c2] = kept

    k, last = n // 4, n - 1
    number = 0
    for row in range(n):
        for column in range(n):
            number += 1
            square[row][column] = number  # @fill
    for row in range(k, 3 * k):
        for column in range(n // 2):
            swap(row, column, row, last - column)  # @flip-rows
    for column in range(k, 3 * k):
        for row in range(n // 2):
            swap(row, column, last - row, column)  # @flip-columns
    return square


def main() -> None:
    print("n = ", end="", file=sys.stderr, flush=True)
    line = sys.stdin.readline().strip()
    n = int(line) if line.isdecimal() else 0
    if n not in range(4, 101, 4):
        sys.exit("n must be 4, 8, 12, ... up to 100")
    width = len(str(n * n))
    for numbers in build(n):
        print(*(str(x).rjust(width) for x in numbers))


if __name__ == "__main__":
    main()
