package dev.floatproof.jqwik;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What a few draws in a row have in common, so that the parameters of one try are special together. */
enum Theme {
    /** Any kinds, and relatives of the values before. */
    FREE(10),
    SAME_KIND(2),
    /** Positive and of everyday size, as the parameters of a distribution or a special function must be. */
    ORDINARY(4),
    /** All near one extreme magnitude. */
    ONE_EXTREME(3),
    /** Near an extreme magnitude and its reciprocal. */
    OPPOSITE_EXTREMES(1),
    /** Each a fixed multiple of the value two or three before, as the coordinates of parallel vectors are. */
    SCALED_COPY(1);

    static final List<Theme> BY_WEIGHT = Arrays.stream(values())
            .flatMap(theme -> Collections.nCopies(theme.weight, theme).stream())
            .toList();

    private final int weight;

    Theme(int weight) {
        this.weight = weight;
    }
}
