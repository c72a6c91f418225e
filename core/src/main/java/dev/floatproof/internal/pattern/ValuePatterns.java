package dev.floatproof.internal.pattern;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.mismatch.DataPattern;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Relations between each actual number and its own expected one. A sample suggests the relation, and then every number
 * must fit it to within rounding noise: a small share of that number, or of a typical one where it is near zero.
 */
final class ValuePatterns {
    /** Fewer failures than this fit almost any relation by chance. */
    static final int MIN_EVIDENCE = 3;

    /** A relation explains a failure only if it removes all but this share of the gap. */
    private static final double MAX_LEFT = 1.0 / 16;

    private static final double FLOAT_NOISE = 0x1p-19;
    private static final double FLOAT_TRACE = 0x1p-30;

    private final Pairs pairs;
    private final double noise;
    private final double typical;

    private ValuePatterns(Pairs pairs) {
        this.pairs = pairs;
        noise = pairs.noise();
        typical = pairs.typical(true, (actual, expected) -> true);
    }

    static Optional<DataPattern> find(Pairs pairs) {
        ValuePatterns finder = new ValuePatterns(pairs);
        return finder.scaled().or(finder::offset).or(finder::floatPrecision);
    }

    private Optional<DataPattern> scaled() {
        double largest = pairs.sample.stream()
                .mapToDouble(pair -> Math.abs(pair[1]))
                .max()
                .orElse(0);
        double estimate = sum(pair -> pair[0] * (pair[1] / largest)) / sum(pair -> pair[1] * (pair[1] / largest));
        return fit(estimate, 1, factor -> expected -> factor * expected, DataPattern.Scaled::new);
    }

    private Optional<DataPattern> offset() {
        // The smallest numbers show the constant with the least rounding.
        double estimate = pairs.sample.stream()
                .min(Comparator.comparingDouble(pair -> Math.abs(pair[1])))
                .map(pair -> pair[0] - pair[1])
                .orElse(Double.NaN);
        return fit(estimate, 0, constant -> expected -> expected + constant, DataPattern.Offset::new);
    }

    /** Takes the shortest decimal that fits the sample about as well as the estimate does. */
    private Optional<DataPattern> fit(
            double estimate,
            double neutral,
            DoubleFunction<DoubleUnaryOperator> model,
            BiFunction<Double, Double, DataPattern> pattern) {
        double left = Double.isFinite(estimate) ? worstShare(model.apply(estimate)) : Double.NaN;
        double unexplained = worstShare(model.apply(neutral));
        if (!(left <= noise && left < MAX_LEFT * unexplained && unexplained > 16 * pairs.format.machineEpsilon())) {
            return Optional.empty();
        }
        double allowed = Math.min(noise, 4 * left + pairs.format.machineEpsilon());
        double parameter = IntStream.rangeClosed(1, 16)
                .mapToDouble(digits ->
                        new BigDecimal(estimate).round(new MathContext(digits)).doubleValue())
                .filter(candidate -> candidate != neutral && worstShare(model.apply(candidate)) <= allowed)
                .findFirst()
                .orElse(estimate);
        DoubleUnaryOperator predicted = model.apply(parameter);
        double[] residual = {0};
        boolean holds = pairs.everywhere((actual, expected) -> {
            double prediction = predicted.applyAsDouble(expected);
            if (!Double.isFinite(actual) || !Double.isFinite(expected)) {
                return Double.compare(actual, prediction) == 0;
            }
            residual[0] = Math.max(residual[0], Math.abs(actual - prediction));
            return share(actual, prediction) <= noise;
        });
        return holds ? Optional.of(pattern.apply(parameter, residual[0])) : Optional.empty();
    }

    private Optional<DataPattern> floatPrecision() {
        double[] worst = {0};
        boolean holds = pairs.format == FloatFormat.BINARY64
                && typical >= Float.MIN_NORMAL
                && pairs.everywhere((actual, expected) -> {
                    worst[0] = Math.max(worst[0], Double.compare(actual, expected) == 0 ? 0 : share(actual, expected));
                    return worst[0] <= FLOAT_NOISE;
                });
        return holds && worst[0] >= FLOAT_TRACE
                ? Optional.of(new DataPattern.FloatPrecision(worst[0]))
                : Optional.empty();
    }

    private double worstShare(DoubleUnaryOperator predicted) {
        double worst = 0;
        for (double[] pair : pairs.sample) {
            worst = Math.max(worst, share(pair[0], predicted.applyAsDouble(pair[1])));
        }
        return worst;
    }

    private double share(double actual, double prediction) {
        return actual == prediction ? 0 : Math.abs(actual - prediction) / Math.max(Math.abs(actual), typical);
    }

    private double sum(ToDoubleFunction<double[]> term) {
        return pairs.sample.stream().mapToDouble(term).sum();
    }
}
