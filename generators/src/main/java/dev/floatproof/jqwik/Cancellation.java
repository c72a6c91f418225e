package dev.floatproof.jqwik;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Tuple;

/** Completes some terms of a dot product with others that cancel all but a chosen share of them. */
final class Cancellation {
    private Cancellation() {}

    /** Each correction removes 52 bits of the gap to the target, and 8 bits more leave the target right to 0.4%. */
    static int correctionsFor(double condition) {
        return (Math.getExponent(condition) + 1 + 8 + 51) / 52;
    }

    /** The second vector is the longer, by the corrections. An {@code order} other than 0 seeds a shuffle. */
    static Tuple.Tuple2<double[], double[]> of(double[] free, double[] factors, double condition, int order) {
        double[] terms = Arrays.copyOf(free, factors.length);
        BigDecimal sum = BigDecimal.ZERO;
        double magnitude = 0;
        for (int i = 0; i < free.length; i++) {
            sum = sum.add(product(terms[i], factors[i]));
            magnitude += Math.abs(terms[i] * factors[i]);
        }
        // The first correction is about as large as the sum so far.
        BigDecimal gap = new BigDecimal((magnitude + Math.abs(sum.doubleValue())) / condition).subtract(sum);
        for (int i = free.length; i < terms.length; i++) {
            terms[i] = gap.doubleValue() / factors[i];
            gap = gap.subtract(product(terms[i], factors[i]));
        }
        List<Integer> places =
                new ArrayList<>(IntStream.range(0, terms.length).boxed().toList());
        if (order != 0) {
            Collections.shuffle(places, new Random(order));
        }
        return Tuple.of(
                places.stream().mapToDouble(i -> terms[i]).toArray(),
                places.stream().mapToDouble(i -> factors[i]).toArray());
    }

    private static BigDecimal product(double first, double second) {
        return new BigDecimal(first).multiply(new BigDecimal(second));
    }
}
