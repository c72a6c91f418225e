package dev.floatproof.internal.report;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The report for two numbers. This class and those that it calls use no lambda on the way to a plain report: each takes
 * half a millisecond to link, and most test runs fail only once.
 */
final class ScalarReport {
    /** From this relative gap on, a reader wants the difference itself. */
    private static final BigDecimal GROSS = new BigDecimal("0.001");

    private static final BigDecimal MAX_PERCENT = BigDecimal.valueOf(1000);
    private static final double ALWAYS_READABLE_ULPS = 16;
    private static final double READABLE_ULPS = 9999;

    private ScalarReport() {}

    static Report of(ScalarMismatch pair) {
        List<Fact> facts = facts(pair, true);
        Optional<Fact> passesAt = passesAt(pair);
        if (passesAt.isPresent()) {
            facts.add(passesAt.get());
        }
        return new Report(headline(pair), facts);
    }

    private static String headline(ScalarMismatch pair) {
        Criterion criterion = pair.criterion();
        String expected = Values.expectedOf(pair);
        String actual = Values.actualOf(pair);
        if (criterion instanceof Criterion.SameBits) {
            return "expected the bits " + Values.untraced(pair.expected()).toBitsString() + " (" + expected
                    + ") but was " + Values.untraced(pair.actual()).toBitsString() + " (" + actual + ")";
        }
        String wanted = criterion instanceof Criterion.Outside
                ? "a number " + criterion.describe() + " " + expected
                : expected
                        + (criterion.limit().isPresent()
                                ? " within " + pair.tolerance().describe()
                                : "");
        FloatFormat format = pair.actual().format();
        return "expected " + wanted + " but was " + actual
                + (format.width() < Float.SIZE ? " in " + format.describe() : "") + offset(pair);
    }

    /** The gap in a measure that can be read at a glance, and where possible the one that the tolerance used. */
    static String offset(ScalarMismatch pair) {
        if (!pair.isFinite()) {
            return "";
        }
        int side = pair.wrappedDifference().signum();
        if (side == 0) {
            return pair.realActual().signum() == 0
                            && pair.actual().isNegative() != pair.expected().isNegative()
                    ? " (a zero of the other sign)"
                    : pair.difference().signum() == 0 ? " (equal)" : " (a whole number of periods away)";
        }
        return " (" + size(pair) + (side > 0 ? " above)" : " below)");
    }

    private static String size(ScalarMismatch pair) {
        Tolerance tolerance = pair.tolerance();
        boolean isGross = pair.relativeGap().compareTo(GROSS) >= 0;
        if (tolerance.period().isPresent()) {
            return absolute(pair);
        }
        Optional<BigDecimal> ulps = tolerance.ulpErrorPart().isPresent() ? pair.ulpError() : countedSteps(pair);
        double limit = Math.max(
                (double) tolerance.ulpsPart().orElse(0),
                tolerance.ulpErrorPart().orElse(0));
        double readable = Math.max(10 * limit, isGross ? ALWAYS_READABLE_ULPS : READABLE_ULPS);
        if (ulps.isPresent() && ulps.get().doubleValue() <= readable) {
            return Counts.of(tolerance.ulpErrorPart().isPresent() ? ulpError(pair, ulps.get()) : ulps.get(), "ULP");
        }
        if (pair.realExpected().signum() == 0
                || (!isGross && tolerance.absolutePart().isPresent())) {
            return absolute(pair);
        }
        if (!isGross) {
            return "relative " + relative(pair);
        }
        BigDecimal gap = pair.difference().abs();
        BigDecimal expected = pair.realExpected().abs();
        boolean showsShare = tolerance.absolutePart().isEmpty()
                && gap.compareTo(expected.multiply(MAX_PERCENT).scaleByPowerOfTen(-2)) < 0;
        return absolute(pair)
                + (showsShare
                        ? " or "
                                + Decimals.text(gap.divide(expected, new MathContext(Values.GAP_DIGITS))
                                        .scaleByPowerOfTen(2))
                                + "%"
                        : "");
    }

    private static Optional<BigDecimal> countedSteps(ScalarMismatch pair) {
        BigInteger steps = pair.ulps().orElse(BigInteger.ZERO);
        return steps.signum() > 0 && pair.tolerance().ulpsPart().isPresent()
                ? Optional.of(new BigDecimal(steps))
                : Optional.empty();
    }

    /** With {@code isAlone}, no other numbers tell whether a gap at zero is noise. */
    static List<Fact> facts(ScalarMismatch pair, boolean isAlone) {
        List<Fact> facts = new ArrayList<>(Values.facts(pair));
        if (pair.isFinite()) {
            Optional<BigInteger> steps = pair.ulps();
            facts.add(Fact.of(
                    "distance",
                    (steps.isPresent() ? Counts.of(steps.get(), "ULP") + ", " : "")
                            + "absolute " + absolute(pair)
                            + (pair.tolerance().period().isPresent() ? " modulo the period" : "")
                            + ", relative " + relative(pair)));
        }
        if (pair.tolerance().ulpErrorPart().isPresent()) {
            pair.ulpError()
                    .ifPresent(error -> facts.add(
                            Fact.of("error", Counts.of(ulpError(pair, error), "ULP") + " of the expected number")));
        }
        for (String note : Notes.about(pair, isAlone)) {
            facts.add(Fact.of("note", note));
        }
        return facts;
    }

    static String absolute(ScalarMismatch pair) {
        return Values.gap(pair.wrappedDifference().abs(), pair.tolerance().absolutePart());
    }

    static String relative(ScalarMismatch pair) {
        return Values.gap(pair.relativeGap(), pair.tolerance().relativePart());
    }

    private static String ulpError(ScalarMismatch pair, BigDecimal error) {
        return Values.gap(error, pair.tolerance().ulpErrorPart());
    }

    /** Only for a gap that a few roundings explain. A step between subnormals can be a large share of the value. */
    static Optional<Fact> passesAt(ScalarMismatch pair) {
        boolean wantsSteps =
                (pair.criterion() instanceof Criterion.Within || pair.criterion() instanceof Criterion.Equal)
                        && pair.tolerance().ulpErrorPart().isEmpty();
        boolean normal = pair.actual().floatClass() == FloatClass.NORMAL
                && pair.roundedExpected().floatClass() == FloatClass.NORMAL;
        BigInteger most =
                BigInteger.ONE.shiftLeft(Math.min(pair.actual().format().precision() / 5, 6));
        Optional<BigInteger> steps = pair.ulps();
        return wantsSteps && normal && steps.isPresent() && steps.get().compareTo(most) <= 0
                ? Optional.of(Fact.of("passes at", "ulps(" + steps.get() + ")"))
                : Optional.empty();
    }
}
