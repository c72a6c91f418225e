package dev.floatproof.benchmarks;

import static dev.floatproof.assertj.FloatAssertions.*;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Warmup;

/** A thousand records that hold arrays. */
@Warmup(iterations = 4, time = 1)
public class StructureBenchmark extends Measured {
    @SuppressWarnings("ArrayRecordComponent") // as users' records do
    public record Body(String name, double mass, double[] position, double[] velocity) {}

    private final List<Body> expected = bodies(gaussians(7_000));
    private final List<Body> actual = bodies(nudged(gaussians(7_000), FloatFormat.BINARY64));
    private final Set<Body> expectedSet = new HashSet<>(expected);
    private final Set<Body> actualSet = new HashSet<>(actual);

    @Benchmark
    public Object list() {
        return assertThatNumbersIn(actual).isCloseTo(expected, Tolerance.relative(1e-9));
    }

    @Benchmark
    public Object set() {
        return assertThatNumbersIn(actualSet).isCloseTo(expectedSet, Tolerance.relative(1e-9));
    }

    @Benchmark
    public Object listPeer() {
        return assertThat(actual)
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) <= 1e-9, Double.class)
                .isEqualTo(expected);
    }

    private static List<Body> bodies(double[] numbers) {
        return IntStream.range(0, numbers.length / 7)
                .mapToObj(i -> new Body(
                        "body " + i,
                        numbers[7 * i],
                        Arrays.copyOfRange(numbers, 7 * i + 1, 7 * i + 4),
                        Arrays.copyOfRange(numbers, 7 * i + 4, 7 * i + 7)))
                .toList();
    }
}
