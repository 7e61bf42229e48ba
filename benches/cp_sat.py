"""Completes each puzzle of a JSON list with 1 … n² by CP-SAT, on one thread.

Prints a line for each: the processor's seconds to its first answer, or "none" after the limit. Building the model is not counted.
"""

import json
import sys
import time

from ortools.sat.python import cp_model

limit, puzzles = float(sys.argv[1]), json.loads(sys.argv[2])
for puzzle in puzzles:
    given = [row.split() for row in puzzle.split("\n")]
    n = len(given)
    model = cp_model.CpModel()
    bounds = [[(1, n * n) if cell == "_" else (int(cell), int(cell)) for cell in row] for row in given]
    rows = [[model.new_int_var(low, high, "") for low, high in row] for row in bounds]
    diagonals = [[rows[i][i] for i in range(n)], [rows[i][n - 1 - i] for i in range(n)]]
    for line in [*rows, *zip(*rows), *diagonals]:
        model.add(sum(line) == n * (n * n + 1) // 2)
    model.add_all_different(cell for row in rows for cell in row)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = limit
    start = time.process_time()
    status = solver.solve(model)
    assert status != cp_model.INFEASIBLE, puzzle
    print("none" if status == cp_model.UNKNOWN else time.process_time() - start)
