package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.report.Counts;
import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Failures;
import dev.floatproof.internal.report.RealReport;
import dev.floatproof.internal.report.Report;
import dev.floatproof.internal.report.Reports;
import dev.floatproof.internal.report.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.opentest4j.AssertionFailedError;

/** The facts of a sweep. */
record AccuracyReport(Meter meter, Inputs inputs, ErrorsByRange columns) {
    private static final int RANGES_SHOWN = 6;
    private static final int DIGITS = 5;

    static String ulps(double error, double bound) {
        return Counts.of(number(error, bound), "ULP");
    }

    /** An error within the usual bound is still wrong at a tie, or where the values below a power of two lie closer together. */
    static String misrounding(double error, double usualBound) {
        return ulps(error, usualBound)
                + (error < usualBound || error == 0.5 ? " (another value is as near or nearer)" : "");
    }

    /** With enough digits to see on which side of a bound it lies. */
    static String number(double error, double bound) {
        if (Double.isInfinite(error)) {
            return "infinitely many";
        }
        String rounded = Decimals.text(new BigDecimal(error), DIGITS);
        return Double.compare(Double.parseDouble(rounded), bound) == Double.compare(error, bound)
                ? rounded
                : FloatValue.of(error).toString();
    }

    String relative(Point point, double bound) {
        if (Double.isInfinite(point.relativeError())) {
            return "an infinite share of zero";
        }
        boolean isUnderstated =
                point.relativeError() > 1 && meter.realValue(point.at()).isStandIn();
        return (isUnderstated ? "more than " : "") + "relative " + number(point.relativeError(), bound);
    }

    String summary() {
        Point worst = columns.total().worst();
        return new Report(
                        "the worst error is " + size(worst, ulps(worst.ulpError(), 0)) + " at " + literal(worst)
                                + qualifier(),
                        statistics())
                .toString();
    }

    AssertionFailedError rmsFailure(String bound, String found) {
        Point worst = columns.total().worst();
        List<Fact> facts = new ArrayList<>(statistics());
        facts.add(0, Fact.of("worst", size(worst, ulps(worst.ulpError(), 0)) + " at " + literal(worst)));
        String headline = "expected a root mean square error within " + bound + " but was " + found + qualifier();
        return Failures.error(new Report(headline, facts).toString(), bound, found);
    }

    AssertionFailedError failure(String goal, Point point, String size, Predicate<ErrorStatistics> isBad) {
        FloatFormat format = meter.subject().format();
        RealValue real = meter.realValue(point.at());
        FloatValue actual = format.round(point.actual());
        FloatValue nearest = real.nearestIn(format);
        boolean wrongSign = actual.isZero() && nearest.equals(actual.negate());
        List<Fact> facts = new ArrayList<>();
        point.at()
                .first(meter.subject().arity())
                .forEach(input -> facts.add(Values.factWithLiteral("input", format.round(input))));
        facts.addAll(comparison(real, actual, nearest));
        facts.add(Fact.of("bad ranges", badRanges(isBad)));
        facts.addAll(statistics());
        String headline = "expected " + goal + " but was "
                + (wrongSign ? "a zero of the wrong sign" : size(point, "off by " + size)) + " at " + literal(point)
                + qualifier();
        return Failures.error(new Report(headline, facts).toString(), Values.text(nearest), Values.text(actual));
    }

    private static List<Fact> comparison(RealValue real, FloatValue actual, FloatValue nearest) {
        BigDecimal value = real.value();
        if (value == null || real.isStandIn() || real.special() != null) {
            List<Fact> facts = new ArrayList<>(Reports.of(new ScalarMismatch(actual, nearest, new Criterion.Equal()))
                    .facts());
            if (real.isPole()) {
                facts.add(0, Fact.of("real value", "none: this is a pole, where any infinity or NaN is right"));
            }
            if (real.isStandIn()) {
                facts.add(
                        0,
                        Fact.of(
                                "real value",
                                nearest.isZero() ? "below 1e-400 in magnitude" : "above 1e400 in magnitude"));
            }
            return facts;
        }
        // Only so many digits are confirmed.
        return RealReport.facts(actual, nearest, (value.precision() > 25 ? "about " : "") + Decimals.text(value, 25));
    }

    private String size(Point point, String finite) {
        return Double.isFinite(point.ulpError())
                ? finite
                : Values.text(meter.subject().format().round(point.actual())) + " in place of "
                        + Values.text(meter.realValue(point.at())
                                .nearestIn(meter.subject().format()));
    }

    private String literal(Point point) {
        return meter.subject().literal(point.at());
    }

    private String qualifier() {
        return inputs.sampledRanges().isEmpty() ? "" : " (in a sample)";
    }

    private List<Fact> statistics() {
        ErrorStatistics total = columns.total();
        long count = total.count();
        List<Fact> facts = new ArrayList<>(List.of(
                Fact.of("inputs", inputs.describe(count + columns.excluded)),
                Fact.of(
                        "mean error",
                        ulps(total.mean(), 0)
                                + (Double.isFinite(total.rms()) ? ", root mean square " + number(total.rms(), 0) : "")),
                Fact.of("rounding", Counts.share(total.count(ErrorStatistics.Verdict.CORRECT), count) + " correct"),
                histogram(total.histogram)));
        if (total.undefined() > 0) {
            facts.add(Fact.of(
                    "no value",
                    Counts.share(total.undefined(), count) + " of the inputs rightly gave NaN, and count as correct"));
        }
        if (total.poles() > 0) {
            facts.add(Fact.of("poles", Counts.of(total.poles(), "input") + " rightly gave an infinity or NaN"));
        }
        if (columns.excluded > 0) {
            facts.add(Fact.of("excluded", columns.excluded + " of those inputs"));
        }
        long nans = columns.count(ErrorStatistics.Verdict.WRONG_NAN);
        long infinities = columns.count(ErrorStatistics.Verdict.WRONG_INFINITY);
        long zeros = columns.count(ErrorStatistics.Verdict.WRONG_ZERO_SIGN);
        if (nans + infinities + zeros > 0) {
            facts.add(Fact.of(
                    "special",
                    "wrong about NaN " + nans + ", about infinity " + infinities + ", about the sign of zero "
                            + zeros));
        }
        return facts;
    }

    private static Fact histogram(long[] counts) {
        long greatest = Arrays.stream(counts).max().orElseThrow();
        return Fact.table(
                "ULP errors",
                IntStream.range(0, counts.length)
                        .filter(bin -> counts[bin] > 0)
                        .mapToObj(bin -> {
                            boolean last = bin == counts.length - 1;
                            return List.of(
                                    (last ? "over " : "up to ")
                                            + Decimals.text(
                                                    new BigDecimal(ErrorStatistics.BIN_ENDS.get(last ? bin - 1 : bin))),
                                    Long.toString(counts[bin]),
                                    Counts.bar(counts[bin], greatest));
                        })
                        .toList());
    }

    /** Runs of bad columns, joined across the smallest gaps until few are left. */
    private String badRanges(Predicate<ErrorStatistics> isBad) {
        List<ErrorStatistics> filled = columns.filled();
        List<Integer> bad = IntStream.range(0, filled.size())
                .filter(i -> isBad.test(filled.get(i)))
                .boxed()
                .toList();
        List<Integer> starts = Stream.concat(
                        Stream.of(0),
                        IntStream.range(1, bad.size())
                                .filter(i -> bad.get(i) - bad.get(i - 1) > 1)
                                .boxed()
                                .sorted(Comparator.comparingInt(i -> bad.get(i - 1) - bad.get(i)))
                                .limit(RANGES_SHOWN - 1))
                .sorted()
                .toList();
        return IntStream.range(0, starts.size())
                        .mapToObj(run -> {
                            int last = (run + 1 < starts.size() ? starts.get(run + 1) : bad.size()) - 1;
                            return "within ["
                                    + meter.subject()
                                            .literal(filled.get(bad.get(starts.get(run)))
                                                    .lowestInput()) + ", "
                                    + meter.subject()
                                            .literal(filled.get(bad.get(last)).highestInput()) + "]";
                        })
                        .collect(Collectors.joining("\n"))
                + (meter.subject().arity() > 1 ? "\nof the first argument" : "");
    }
}
