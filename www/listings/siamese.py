"""A magic square of odd order, by the Siamese method."""

from __future__ import annotations

import sys


def build(n: int) -> list[list[int]]:
    square = [[0] * n for _ in range(n)]
    row = column = 0
    for number in range(1, n * n + 1):
        if number == 1:
            column = n // 2  # @start
        elif row == 0 and column == n - 1:
            row += 1  # @corner
        elif row == 0:
            row, column = n - 1, column + 1  # @wrap-top
        elif column == n - 1:
            row, column = row - 1, 0  # @wrap-right
        elif square[row - 1][column + 1] != 0:
            row += 1  # @blocked
        else:
            row, column = row - 1, column + 1  # @diagonal
        square[row][column] = number  # @fill
    return square


def main() -> None:
    print("n = ", end="", file=sys.stderr, flush=True)
    line = sys.stdin.readline().strip()
    n = int(line) if line.isdecimal() else 0
    if n not in range(1, 101, 2):
        sys.exit("n must be odd, from 1 to 99")
    width = len(str(n * n))
    for numbers in build(n):
        print(*(str(x).rjust(width) for x in numbers))


if __name__ == "__main__":
    main()
