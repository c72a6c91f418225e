"""Prints mpmath-values.csv: 32 digits of each function beside its poles and roots, and at its extremes."""
import math
import sys

import mpmath as mp

mp.mp.prec = 2400
MAX, MIN = sys.float_info.max, 5e-324


def beside(*points):
    return [math.nextafter(float(x), side) for x in points for side in (-math.inf, math.inf)]


def log_gamma(x):
    return mp.loggamma(x).real


ORDINARY = [1e-300, 3e-21, 2e-19, 1e-9, 0.1, 0.75, 2.5, 4.9, 5.1, 19.3]
BOTH_SIGNS = ORDINARY + [-x for x in ORDINARY]
POLES = beside(-1, -2, -33, -170)
CASES = {
    "ERF": (mp.erf, BOTH_SIGNS + [MIN, 5, 27, MAX]),
    "ERFC": (mp.erfc, BOTH_SIGNS + [MIN, 5, 26.5, 27.2, -MAX]),
    "GAMMA": (mp.gamma, BOTH_SIGNS + POLES + beside(1, 2) + [MIN, 23, 171, 171.62, 200.5, -183.5]),
    "LOG_GAMMA": (log_gamma, BOTH_SIGNS + POLES + beside(1, 2, -2.4570247382208006, -3.955294284858598) + [MIN, 3, 1e15, MAX, -4503599627370495.5]),
    "DIGAMMA": (mp.digamma, BOTH_SIGNS + POLES + beside(1.4616321449683622, -0.5040830082644554) + [1.4616321449683622, MIN, 1, 48, MAX, -4503599627370495.5]),
    "ASINH": (mp.asinh, BOTH_SIGNS + [MIN, MAX, -MAX]),
    "ACOSH": (mp.acosh, [math.nextafter(1, 2), 1.0000001, 1.5, 1e9, MAX]),
    "ATANH": (mp.atanh, [x for x in BOTH_SIGNS if abs(x) < 1] + [MIN, math.nextafter(1, 0), math.nextafter(-1, 0)]),
    "LOG2": (lambda x: mp.log(x, 2), ORDINARY + beside(1) + [MIN, 8, MAX]),
    "EXP2": (lambda x: mp.power(2, x), BOTH_SIGNS + [MIN, -1074.5, 10, 1023.99, 1100.5]),
}
print("function,x,value")
for name, (function, inputs) in CASES.items():
    for x in inputs:
        exact = mp.mpf(x)
        value = function(mp.sign(exact) * 40 if name.startswith("ERF") and abs(x) > 40 else exact)
        print(f"{name},{float(x)!r},{mp.nstr(value, 32)}")
