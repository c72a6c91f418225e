package dev.floatproof.accuracy;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.report.Counts;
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
    private final Experiment experiment;
    private final Meter meter;
    private final Inputs inputs;
    private final ErrorsByRange columns;
    private final ErrorStatistics total;
    private final AccuracyReport report;

    /**
     * One bar of the histogram.
     *
     * @param maxUlpError the largest error that it takes; it starts above that of the bin before
     * @param count how many inputs fell in it
     */
    public record Bin(double maxUlpError, long count) {}

    AccuracyResult(Experiment experiment, Inputs inputs, ErrorsByRange columns) {
        this.experiment = experiment;
        meter = experiment.meter();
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

    /** Returns all the arguments with the largest error in ULPs. */
    public List<Double> worstArguments() {
        return total.worst().at().first(meter.subject().arity());
    }

    /** Returns how many inputs the mean, the share and the histogram cover. The search after a sample is not among them. */
    public long count() {
        return total.count();
    }

    /** Returns whether the inputs were a sample, so that others in the range may be worse. */
    public boolean isSample() {
        return !inputs.sampledRanges().isEmpty();
    }

    /** Returns the mean error in ULPs, over the inputs that are neither poles nor outside the domain. */
    public double meanUlpError() {
        return total.mean();
    }

    /** Returns the root of the mean of the squared errors in ULPs, over the same inputs as the mean. */
    public double rmsUlpError() {
        return total.rms();
    }

    /** Returns how many of the {@linkplain #count inputs} were poles, at which the function gave an infinity or NaN. */
    public long poles() {
        return total.poles();
    }

    /** Returns how many of the {@linkplain #count inputs} were outside the domain, where the function gave NaN. */
    public long outsideDomain() {
        return total.undefined();
    }

    /** Returns how many inputs were excluded. They are not in {@link #count}. */
    public long excluded() {
        return columns.excluded;
    }

    /** Returns the share of results, from 0 to 1, that are the nearest value to the real one. */
    public double correctlyRoundedShare() {
        return (double) total.count(ErrorStatistics.Verdict.CORRECT) / (double) count();
    }

    /** Returns the errors by size. */
    public List<Bin> histogram() {
        return IntStream.range(0, total.histogram.length)
                .mapToObj(bin -> new Bin(ErrorStatistics.BIN_ENDS.get(bin), total.histogram[bin]))
                .toList();
    }

    /** Returns how often a NaN was returned for a number, or a number for a NaN. */
    public long wrongNaNs() {
        return columns.count(ErrorStatistics.Verdict.WRONG_NAN);
    }

    /** Returns how often an infinity was returned wrongly, or not returned where the real value rounds to one. */
    public long wrongInfinities() {
        return columns.count(ErrorStatistics.Verdict.WRONG_INFINITY);
    }

    /** Returns how often a zero had the wrong sign. That is no error in ULPs, but is not correctly or faithfully rounded. */
    public long wrongZeroSigns() {
        return columns.count(ErrorStatistics.Verdict.WRONG_ZERO_SIGN);
    }

    /** Asserts that no error exceeds a bound in ULPs, which may be a fraction. */
    public AccuracyResult assertWithinUlps(double bound) {
        String limit = describeBound(bound);
        boolean isInDoubt = total.maxUlps() <= bound && mostUlps() > bound;
        (isInDoubt ? sweptAgain(Limits.ofUlps(bound)) : this)
                .require(
                        () -> "an error within " + limit,
                        errors -> Optional.of(errors.worst()).filter(point -> point.ulpError() > bound),
                        point -> AccuracyReport.ulps(point.ulpError(), bound));
        return this;
    }

    /**
     * Asserts that every result is close to the real value by a tolerance, so that an absolute part can cover a root. A
     * NaN or an infinity must be right. Unless the figures so far settle it, the function is called on the inputs again.
     */
    public AccuracyResult assertWithin(Tolerance tolerance) {
        Objects.requireNonNull(tolerance, "tolerance is null");
        boolean isSettled = mostUlps() <= tolerance.ulpErrorPart().orElse(-1);
        (isSettled ? this : sweptAgain(Limits.of(tolerance)))
                .require(
                        () -> "results within " + tolerance.describe(),
                        errors -> errors.firstWith(ErrorStatistics.Verdict.WRONG_NAN)
                                .or(() -> errors.firstWith(ErrorStatistics.Verdict.WRONG_INFINITY))
                                .or(errors::outside)
                                .or(() -> errors.firstWith(ErrorStatistics.Verdict.WRONG_ZERO_SIGN)
                                        .filter(_ -> tolerance.hasSignedZeros())),
                        point -> AccuracyReport.ulps(
                                point.ulpError(), tolerance.ulpErrorPart().orElse(0)));
        return this;
    }

    /** Asserts that {@link #rmsUlpError} does not exceed a bound, and that no NaN or infinity is wrong. */
    public AccuracyResult assertRmsWithinUlps(double bound) {
        String limit = describeBound(bound);
        require(
                () -> "a root mean square error within " + limit,
                errors -> errors.worstFrom(ErrorStatistics.Verdict.WRONG_NAN),
                point -> "");
        if (total.rms() > bound) {
            throw report.rmsFailure(limit, AccuracyReport.ulps(total.rms(), bound));
        }
        return this;
    }

    /** Asserts that no relative error exceeds a bound below 1. A result that underflows to zero is off by 1. */
    public AccuracyResult assertWithinRelative(double bound) {
        Tolerance tolerance = Tolerance.relative(bound);
        boolean isInDoubt = meter.oracle().hasEstimates()
                && total.maxRelative() <= bound
                && EstimateMeter.atMost(total.maxRelative()) > bound;
        (isInDoubt ? sweptAgain(Limits.ofRelative(bound)) : this)
                .require(
                        () -> "an error within " + tolerance.describe(),
                        errors -> Optional.of(errors.worstRelative()).filter(point -> point.relativeError() > bound),
                        point -> report.relative(point, bound));
        return this;
    }

    /** Asserts that every result is the nearest value to the real one, ties to even. */
    public AccuracyResult assertCorrectlyRounded() {
        return require(
                () -> "correct rounding",
                errors -> errors.worstFrom(ErrorStatistics.Verdict.FAITHFUL),
                point -> AccuracyReport.misrounding(point.ulpError(), 0.5));
    }

    /** Asserts that every result is the real value, or one of the two values around it. */
    public AccuracyResult assertFaithfullyRounded() {
        return require(
                () -> "faithful rounding",
                errors -> errors.worstFrom(ErrorStatistics.Verdict.UNFAITHFUL),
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

    /** Estimates cannot rank errors that nearly tie, so another input may be a hair worse than the worst that is known. */
    private double mostUlps() {
        return meter.oracle().hasEstimates()
                ? EstimateMeter.atMost(total.maxUlps(), meter.subject().format())
                : total.maxUlps();
    }

    private AccuracyResult sweptAgain(Limits limits) {
        return experiment
                .with(new Meter(meter.subject(), meter.oracle(), limits))
                .run(inputs);
    }

    private AccuracyResult require(
            Supplier<String> goal, Function<ErrorStatistics, Optional<Point>> breach, Function<Point, String> size) {
        Optional<Point> worst = breach.apply(total);
        if (worst.isEmpty() && !(inputs instanceof GivenInputs) && total.undefined() + total.poles() == count()) {
            throw new IllegalArgumentException(
                    "the reference has no value at any of the inputs, which are " + inputs.describe(count())
                            + ", so a pass would prove nothing; to check for NaN, list inputs with at(...)");
        }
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

    private static String describeBound(double ulps) {
        if (!(ulps >= 0 && ulps < Double.MAX_VALUE)) {
            throw new IllegalArgumentException(
                    "a bound in ULPs must be finite and zero or more, but was " + FloatValue.of(ulps));
        }
        return Counts.of(Decimals.text(FloatValue.of(ulps).shortestDecimal()), "ULP");
    }
}
