package dev.floatproof.internal.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The words for counts and shares. */
public final class Counts {
    private static final int SHARE_DIGITS = 3;

    private Counts() {}

    /** Returns a count and its noun: {@code 1 ULP}, {@code 2 ULPs}. */
    public static String of(Object count, String noun) {
        return count + " " + noun + (count.toString().equals("1") ? "" : "s");
    }

    /** Returns a share as a percentage that never rounds to 0 or 100 unless it is that. */
    public static String share(long part, long whole) {
        RoundingMode mode = 2 * part > whole ? RoundingMode.DOWN : RoundingMode.HALF_EVEN;
        BigDecimal percent = BigDecimal.valueOf(part)
                .movePointRight(2)
                .divide(BigDecimal.valueOf(whole), new MathContext(SHARE_DIGITS, mode));
        return percent.stripTrailingZeros().toPlainString() + "%";
    }

    /** Returns a bar of {@code #} for a count, at least one long unless the count is zero. */
    public static String bar(long count, long greatest) {
        return "#".repeat((int) Math.ceil(30.0 * (double) count / (double) greatest));
    }
}
