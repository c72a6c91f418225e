package dev.floatproof.accuracy;

import org.apache.commons.numbers.core.DD;

/** Power series in double-double. */
final class Polynomials {
    private Polynomials() {}

    /** Returns so many of the terms {@code sign^k / (first + stride * k)!}. */
    static DD[] inverseFactorials(int first, int stride, int sign, int count) {
        DD[] terms = new DD[count];
        DD term = DD.ONE;
        for (int k = 0, n = 1; k < count; k++) {
            for (; n <= first + stride * k; n++) {
                term = term.divide(n);
            }
            terms[k] = sign < 0 && k % 2 == 1 ? term.negate() : term;
        }
        return terms;
    }

    /** Sums {@code count} terms. Those from {@code wide} on are so small that a double is enough. */
    static DD at(DD x, DD[] coefficients, int wide, int count) {
        double tail = 0;
        for (int k = count - 1; k >= wide; k--) {
            tail = coefficients[k].hi() + x.hi() * tail;
        }
        DD sum = x.multiply(tail).add(coefficients[wide - 1]);
        for (int k = wide - 2; k >= 0; k--) {
            sum = sum.multiply(x).add(coefficients[k]);
        }
        return sum;
    }
}
