"""Writes python-verdicts.csv: what NumPy and Python make of the pairs that MigrationTest tries."""
import math
import warnings

import numpy as np

VALUES = ["0.0", "-0.0", "NaN", "Infinity", "-Infinity", "1.0", "1.05", "2.0", "4.9e-324", "1.7976931348623157e308"]


def passes(assertion, *arguments):
    try:
        assertion(*arguments)
        return True
    except AssertionError:
        return False


warnings.simplefilter("ignore")
print(f"# NumPy {np.__version__}: actual,expected,assert_allclose,isclose,assert_array_max_ulp,math.isclose")
for actual in VALUES:
    for expected in VALUES:
        a, e = float(actual), float(expected)
        verdicts = [
            passes(np.testing.assert_allclose, a, e, 0.1, 1e-9),
            np.isclose(a, e, 0.1, 1e-9),
            passes(np.testing.assert_array_max_ulp, np.array([a]), np.array([e]), 1),
            math.isclose(a, e, rel_tol=0.1, abs_tol=1e-9),
        ]
        print(",".join([actual, expected] + [str(int(verdict)) for verdict in verdicts]))
