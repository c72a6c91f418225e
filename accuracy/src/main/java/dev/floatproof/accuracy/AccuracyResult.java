package dev.floatproof.accuracy;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.report.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * What a sweep found. An error in ULPs is {@code |result - real|} over the ULP of the real value's binade. A wrong NaN or
 * infinity is an infinite error, and fails every bound. Each {@code assert} method returns this result or throws an
 * {@code AssertionFailedError} that names the worst input and the bad ranges.
 */
public final class AccuracyResult {
    private final Meter meter;
    private final Inputs inputs;
    private final Columns columns;
    private final Errors total;
    private final AccuracyReport report;

    /**
     * One bar of the histogram.
     *
     * @param maxUlpError the largest error that it takes; it starts above that of the bin before
     * @param count how many inputs fell in it
     */
    public record Bin(double maxUlpError, long count) {}

    AccuracyResult(Meter meter, Inputs inputs, Columns columns) {
        this.meter = meter;
        this.inputs = inputs;
        this.columns = columns;
        total = columns.total();
        report = new AccuracyReport(meter, inputs, columns);
    }

    /** Returns the largest error in ULPs. */
    public double maxUlpError() {
        return total.maxUlps();
    }

    /** Returns the largest {@code |result - real| / |real|}. */
    public double maxRelativeError() {
        return total.maxRelative();
    }

    /** Returns the input with the largest error in ULPs; of two arguments, the first. */
    public double worstInput() {
        return total.worst().x();
    }

    /** Returns the one or two arguments with the largest error in ULPs. */
    public List<Double> worstArguments() {
        return List.of(total.worst().x(), total.worst().y())
                .subList(0, meter.subject().arity());
    }

    /** Returns how many inputs the mean, the share and the histogram cover. The search after a sample is not among them. */
    public long count() {
        return total.count();
    }

    /** Returns whether the inputs were a sample, so that others in the range may be worse. */
    public boolean isSample() {
        return !inputs.sampledRanges().isEmpty();
    }

    /** Returns the mean error in ULPs. */
    public double meanUlpError() {
        return total.mean();
    }

    /** Returns the share of results, from 0 to 1, that are the nearest value to the real one. */
    public double correctlyRoundedShare() {
        return (double) total.count(Errors.Verdict.CORRECT) / (double) count();
    }

    /** Returns the errors by size. */
    public List<Bin> histogram() {
        return IntStream.range(0, total.histogram.length)
                .mapToObj(bin -> new Bin(Errors.BIN_ENDS.get(bin), total.histogram[bin]))
                .toList();
    }

    /** Returns how often a NaN was returned for a number, or a number for a NaN. */
    public long wrongNaNs() {
        return columns.count(Errors.Verdict.WRONG_NAN);
    }

    /** Returns how often an infinity was returned wrongly, or not returned where the real value rounds to one. */
    public long wrongInfinities() {
        return columns.count(Errors.Verdict.WRONG_INFINITY);
    }

    /** Returns how often a zero had the wrong sign. That is no error in ULPs, but is not correctly or faithfully rounded. */
    public long wrongZeroSigns() {
        return columns.count(Errors.Verdict.WRONG_ZERO_SIGN);
    }

    /** Asserts that no error exceeds a bound in ULPs, which may be a fraction. */
    public AccuracyResult assertWithinUlps(double bound) {
        if (!(bound >= 0 && bound < Double.MAX_VALUE)) {
            throw new IllegalArgumentException(
                    "a bound in ULPs must be finite and zero or more, but was " + FloatValue.of(bound));
        }
        return require(
                () -> "an error within "
                        + Values.count(Decimals.text(FloatValue.of(bound).shortestDecimal()), "ULP"),
                errors -> Optional.of(errors.worst()).filter(point -> point.ulpError() > bound),
                point -> AccuracyReport.ulps(point.ulpError(), bound));
    }

    /** Asserts that no relative error exceeds a bound below 1. A result that underflows to zero is off by 1. */
    public AccuracyResult assertWithinRelative(double bound) {
        Tolerance tolerance = Tolerance.relative(bound);
        return require(
                () -> "an error within " + tolerance.describe(),
                errors -> Optional.of(errors.worstRelative()).filter(point -> point.relativeError() > bound),
                point -> "relative " + AccuracyReport.number(point.relativeError(), bound));
    }

    /** Asserts that every result is the nearest value to the real one, ties to even. */
    public AccuracyResult assertCorrectlyRounded() {
        return require(
                () -> "correct rounding",
                errors -> errors.worstFrom(Errors.Verdict.FAITHFUL),
                point -> AccuracyReport.misrounding(point.ulpError(), 0.5));
    }

    /** Asserts that every result is the real value, or one of the two values around it. */
    public AccuracyResult assertFaithfullyRounded() {
        return require(
                () -> "faithful rounding",
                errors -> errors.worstFrom(Errors.Verdict.UNFAITHFUL),
                point -> AccuracyReport.misrounding(point.ulpError(), 1));
    }

    /** Asserts that the function never falls, by calling it again on the inputs and, in a sample, their neighbours. */
    public AccuracyResult assertIncreasing() {
        return requireMonotonic(Monotonicity.Direction.INCREASING);
    }

    /** Like {@link #assertIncreasing}, that the function never rises. */
    public AccuracyResult assertDecreasing() {
        return requireMonotonic(Monotonicity.Direction.DECREASING);
    }

    /** Like {@link #assertIncreasing}, that the function does not both rise and fall. */
    public AccuracyResult assertMonotonic() {
        return requireMonotonic(Monotonicity.Direction.EITHER);
    }

    /** Returns a self-contained SVG plot of the worst error against the input; of two arguments, the first. */
    public String toSvg() {
        return new Plot(meter.subject(), inputs, columns).toString();
    }

    /** Writes {@link #toSvg} to a file, making its folder if need be. */
    public AccuracyResult writeSvg(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Files.writeString(file, toSvg());
        return this;
    }

    /** Returns the findings as a report. */
    @Override
    public String toString() {
        return report.summary();
    }

    private AccuracyResult require(
            Supplier<String> goal, Function<Errors, Optional<Point>> breach, Function<Point, String> size) {
        Optional<Point> worst = breach.apply(total);
        if (worst.isPresent()) {
            throw report.failure(
                    goal.get(),
                    worst.get(),
                    size.apply(worst.get()),
                    errors -> breach.apply(errors).isPresent());
        }
        return this;
    }

    private AccuracyResult requireMonotonic(Monotonicity.Direction direction) {
        new Monotonicity(meter.subject(), direction).check(inputs);
        return this;
    }
}
