package dev.floatproof.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EstimateTest {
    private static final List<Double> HARD = Stream.of(
                    Double.MIN_VALUE,
                    3e-320,
                    Double.MIN_NORMAL,
                    0x1p-100,
                    0x1p-53,
                    Math.log(2) / 512,
                    0.25,
                    0.5,
                    1.0,
                    1.375,
                    2.0,
                    Math.PI / 4,
                    Math.PI / 2,
                    Math.PI,
                    100.0,
                    355.0,
                    709.78,
                    745.1,
                    0x1p25,
                    0x1.6ac5b262ca1ffp849,
                    29 * Math.PI / 2,
                    1e22,
                    0x1p100,
                    Math.nextDown(Double.MAX_VALUE))
            .flatMap(x -> Stream.of(x, Math.nextUp(x), -x, -Math.nextDown(x)))
            .toList();

    static Stream<Reference> estimated() {
        return Arrays.stream(Reference.values()).filter(Reference::hasEstimate);
    }

    private static List<Arguments> inputs(Reference reference) {
        Random random = new Random(1);
        List<Double> xs = new ArrayList<>(HARD);
        for (int i = 0; i < 250; i++) {
            xs.add(Math.scalb(
                    random.nextDouble(-1, 1), i < 200 ? random.nextInt(-12, 11) : random.nextInt(-1074, 1024)));
        }
        List<Arguments> inputs = new ArrayList<>();
        for (double x : xs) {
            inputs.add(new Arguments(x, reference.arity() == 1 ? 1 : xs.get(random.nextInt(xs.size())), 1));
            if (reference == Reference.POW) {
                // The greatest exponent magnifies the logarithm's error the most.
                inputs.add(new Arguments(Math.abs(x), 700 / Math.log(Math.abs(x)), 1));
            }
        }
        return inputs;
    }

    @ParameterizedTest
    @MethodSource("estimated")
    void staysWithinItsBoundAndOnItsSide(Reference reference) {
        int checked = 0;
        for (Arguments at : inputs(reference)) {
            Estimate estimate = reference.estimate(at.x(), at.y());
            RealValue real = reference.realValue(at.x(), at.y());
            if (estimate != null && !real.isStandIn()) {
                BigDecimal value = estimate.value().bigDecimalValue().multiply(Decimals.powerOfTwo(estimate.scale()));
                assertThat(value.subtract(real.value())
                                .divide(real.value(), MathContext.DECIMAL32)
                                .abs()
                                .doubleValue())
                        .as("%s", at)
                        .isLessThan(Estimate.ERROR / 4);
                assertThat(estimate.side())
                        .as("%s", at)
                        .isIn(
                                0,
                                real.value()
                                        .compareTo(
                                                new BigDecimal(estimate.value().hi())));
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(60);
    }

    @ParameterizedTest
    @MethodSource("estimated")
    void neverChangesAVerdictOrABin(Reference reference) {
        Tolerance tolerance =
                Tolerance.ulps(1).orUlpError(0.7).orAbsolute(1e-30).orRelative(2e-16);
        for (FloatFormat format : List.of(FloatFormat.BINARY64, FloatFormat.BINARY32)) {
            for (Arguments given : inputs(reference).subList(0, 150)) {
                Arguments at =
                        Arguments.of(2, i -> format.round(given.first(2).get(i)).doubleValue());
                RealValue real = reference.realValue(at.x(), at.y());
                FloatValue near = real.nearestIn(format);
                for (FloatValue result : List.of(
                        near,
                        near.nextUp(),
                        near.nextDown(),
                        near.nextUp().nextUp(),
                        near.nextDown().nextDown(),
                        near.negate())) {
                    Meter meter = new Meter(
                            new Subject(format, reference.arity(), (x, y, z) -> result.doubleValue()),
                            new Oracle(_ -> real, null, reference),
                            Limits.of(tolerance));
                    Batch batch = new Batch(1);
                    batch.set(0, at);
                    ErrorStatistics estimated = new ErrorStatistics();
                    ErrorStatistics exact = new ErrorStatistics();
                    meter.measure(batch, 1, estimated);
                    meter.measureExactly(at, result.doubleValue(), exact);
                    assertThat(outcomeOf(estimated)).as("%s for %s", result, at).isEqualTo(outcomeOf(exact));
                    assertThat(estimated.maxUlps())
                            .as("%s for %s", result, at)
                            .isBetween(exact.maxUlps() * (1 - 1e-9) - 1e-9, exact.maxUlps() * (1 + 1e-9) + 1e-9);
                }
            }
        }
    }

    private static List<Object> outcomeOf(ErrorStatistics errors) {
        return List.of(
                Arrays.stream(ErrorStatistics.Verdict.values())
                        .filter(verdict -> errors.count(verdict) > 0)
                        .toList(),
                ErrorStatistics.binOf(errors.maxUlps()),
                errors.outside().isPresent());
    }
}
