package dev.floatproof.internal.report;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.MixedPair;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Remarks on two numbers. Each is made only where it is true of them. */
final class Notes {
    /** Nearer than this, ordinary rounding explains a gap as well as a trip through float does. */
    private static final BigInteger ROUNDING_ULPS = BigInteger.valueOf(1024);

    private static final Tolerance FLOAT_ROUNDING = Tolerance.ulps(8);

    /** The relative gaps that one rounding to float, or a few, leave in all but the rarest cases. */
    private static final double LEAST_FLOAT_GAP = 0x1p-32;

    private static final double GREATEST_FLOAT_GAP = 0x1p-20;

    private final ScalarMismatch pair;
    private final boolean isAlone;
    private final FloatValue actual;
    private final FloatValue expected;
    private final List<String> notes = new ArrayList<>();

    private Notes(ScalarMismatch pair, boolean isAlone) {
        this.pair = pair;
        this.isAlone = isAlone;
        actual = pair.actual();
        expected = pair.expected();
    }

    static List<String> about(ScalarMismatch pair, boolean isAlone) {
        Notes notes = new Notes(pair, isAlone);
        if (pair.mixed().isPresent()) {
            notes.onMixed(pair.mixed().get());
        } else if (pair.actual().isNaN() || pair.expected().isNaN()) {
            notes.onNaN();
        } else if (!(pair.criterion() instanceof Criterion.Outside)) {
            notes.onNumbers();
        }
        return notes.notes;
    }

    private void onMixed(MixedPair mixed) {
        String format = mixed.floating().format().describe();
        if (mixed.floating().isFinite()
                && actual.equals(expected)
                && pair.difference().signum() != 0) {
            notes.add("no " + format + " is closer to " + Values.real(mixed.exact()) + ", which is compared unrounded");
        }
    }

    private void onNaN() {
        boolean both = actual.isNaN() && expected.isNaN();
        if (pair.criterion() instanceof Criterion.Outside) {
            notes.add("a NaN fails the negated check too, since it is neither near to nor far from anything");
        } else if (pair.criterion() instanceof Criterion.Within) {
            notes.add(
                    both
                            ? "NaN is close to nothing, not even NaN; if both should be NaN, add orBothNaN() to the tolerance"
                            : "a NaN is never close to a number");
        } else if (both && pair.criterion() instanceof Criterion.SameBits) {
            notes.add(
                    Values.untraced(actual).equals(Values.untraced(expected))
                            ? "the NaNs differ only in the marks that floatproof.trace gave them; run without it"
                            : "both are NaN, with different bits");
        }
    }

    private void onNumbers() {
        boolean signOnly = expected.negate().equals(actual);
        if (signOnly) {
            notes.add("only the sign differs");
        }
        if (actual.format() != expected.format() && pair.criterion() instanceof Criterion.SameBits) {
            notes.add("the formats differ, so the bits do");
            return;
        }
        onRoundedExpected();
        if (!pair.isFinite()) {
            pair.criterion().limit().ifPresent(_ -> notes.add("an infinity is close only to the same infinity"));
            return;
        }
        onFloatPrecision();
        if (actual.isZero() && pair.roundedExpected().floatClass() == FloatClass.SUBNORMAL) {
            notes.add("a subnormal became zero, as it does on underflow or when subnormals are flushed");
        }
        if (pair.criterion() instanceof Criterion.Within within) {
            if (within.tolerance().absolutePart().isPresent()) {
                onSpacing(within.tolerance());
                onHiddenExcess(
                        "absolute",
                        pair.wrappedDifference().abs(),
                        within.tolerance().absolutePart().getAsDouble());
            } else if (!signOnly) {
                onZero();
            }
            if (within.tolerance().relativePart().isPresent()) {
                onHiddenExcess(
                        "relative",
                        pair.relativeGap(),
                        within.tolerance().relativePart().getAsDouble());
            }
        }
    }

    private void onRoundedExpected() {
        FloatValue rounded = pair.roundedExpected();
        String format = actual.format().describe();
        if (!expected.isFinite() || actual.format() == expected.format()) {
            return;
        }
        if (!rounded.isFinite()) {
            notes.add("expected overflows " + format + ", so no count of ULPs reaches it");
        } else if (rounded.equals(actual)) {
            notes.add("actual is expected rounded to " + format + ", so no " + format + " is closer");
        } else if (rounded.exactValue().compareTo(expected.exactValue()) != 0) {
            notes.add("ULPs are counted in " + format + ", where expected rounds to " + Values.text(rounded));
        }
    }

    private void onFloatPrecision() {
        if (actual.format() != FloatFormat.BINARY64
                || pair.ulps().orElse(BigInteger.ZERO).compareTo(ROUNDING_ULPS) <= 0) {
            return;
        }
        FloatValue narrowed = FloatFormat.BINARY32.round(expected);
        FloatValue widened = FloatFormat.BINARY64.round(narrowed);
        // 1.0 is a widened float too, but nothing suggests that it ever was one.
        if (widened.equals(expected)
                && !narrowed.toString().equals(expected.toString())
                && FLOAT_ROUNDING.accepts(narrowed.floatValue(), actual.doubleValue())) {
            notes.add("expected is exactly a widened float, " + Values.text(narrowed));
        } else if (widened.equals(actual) && narrowed.floatClass() == FloatClass.NORMAL) {
            notes.add("actual is expected rounded to float, " + Values.text(narrowed));
        } else if (narrowed.floatClass() == FloatClass.NORMAL
                && pair.relativeGap().doubleValue() >= LEAST_FLOAT_GAP
                && pair.relativeGap().doubleValue() <= GREATEST_FLOAT_GAP) {
            notes.add(
                    "the gap is the size of float rounding, far above a double's; a float variable, literal or cast on the way could explain it");
        }
    }

    private void onZero() {
        boolean across = !actual.isZero() && !expected.isZero() && actual.isNegative() != expected.isNegative();
        if (across || actual.isZero() != expected.isZero()) {
            notes.add((across ? "the values lie across zero" : (expected.isZero() ? "expected" : "actual") + " is zero")
                    + ", where no relative tolerance can pass"
                    + (isAlone ? "; if the gap is only noise, add an absolute net with orAbsolute(...)" : ""));
        }
    }

    private void onSpacing(Tolerance tolerance) {
        double limit = tolerance.absolutePart().orElseThrow();
        if (limit == 0
                || (actual.isZero() && expected.isZero())
                || tolerance.ulpsPart().isPresent()
                || tolerance.ulpErrorPart().isPresent()
                || tolerance.period().isPresent()
                || tolerance.relativePart().isPresent()
                || actual.format() != expected.format()) {
            return;
        }
        BigDecimal finest =
                expected.isZero() ? expected.ulp() : expected.abs().nextDown().ulp();
        if (new BigDecimal(limit).compareTo(finest) < 0) {
            BigDecimal spacing =
                    actual.exactValue().abs().compareTo(expected.exactValue().abs()) > 0 ? expected.ulp() : finest;
            notes.add("the spacing here is "
                    + Decimals.text(spacing, spacing.compareTo(BigDecimal.ONE) > 0 ? 6 : Values.GAP_DIGITS)
                    + ", wider than the tolerance, so the check is the same as ==");
        }
    }

    /** Where the printed gap does not look larger than the printed limit. */
    private void onHiddenExcess(String kind, BigDecimal gap, double limit) {
        BigDecimal printed = Values.printed(limit);
        BigDecimal excess = gap.subtract(new BigDecimal(limit));
        if (excess.signum() > 0
                && (gap.compareTo(printed) <= 0
                        || Values.digitsToTell(gap, printed).isEmpty())) {
            notes.add("the " + kind + " gap exceeds the exact value of the double " + FloatValue.of(limit) + " by "
                    + Decimals.text(excess, Values.GAP_DIGITS));
        }
    }
}
