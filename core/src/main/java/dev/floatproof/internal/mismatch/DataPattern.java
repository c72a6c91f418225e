package dev.floatproof.internal.mismatch;

/** A relation that holds between all the actual and expected numbers, and so hints at the bug. */
public sealed interface DataPattern {
    /** Actual {@code [i][j]} matches expected {@code [j][i]}. */
    record Transposed() implements DataPattern {}

    /** Actual {@code [i]} matches expected {@code [i + offset]}. */
    record Shifted(int offset) implements DataPattern {}

    /** Actual is expected times a factor. */
    record Scaled(double factor) implements DataPattern {}

    /** The last so many numbers fail, and no others. */
    record Tail(long length) implements DataPattern {}

    /** Doubles agree to within so many ULPs once rounded to float. */
    record FloatPrecision(long floatUlps) implements DataPattern {}

    /** The order was free, and the numbers reported are those that no pairing could place. */
    record Unpaired() implements DataPattern {}
}
