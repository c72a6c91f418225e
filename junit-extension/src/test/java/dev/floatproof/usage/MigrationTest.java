package dev.floatproof.usage;

import static dev.floatproof.assertj.FloatAssertions.assertThat;
import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.assertj.FloatAssertions.within;
import static dev.floatproof.assertj.FloatAssertions.withinPercentage;
import static dev.floatproof.compare.Tolerance.absolute;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.junit.AssertFloats.assertClose;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.truth.Truth;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.hamcrest.FloatMatchers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs both sides of each row of the migration table. Python's verdicts are those that the script beside this test wrote. */
class MigrationTest {
    private static final List<Double> VALUES =
            List.of(0.0, -0.0, Double.NaN, 1 / 0.0, -1 / 0.0, 1.0, 1.05, 2.0, Double.MIN_VALUE, Double.MAX_VALUE);
    private static final Tolerance EQUALS = absolute(0).orBothNaN().withSignedZeros();
    private static final Tolerance DELTA = absolute(0.1).orBothNaN();
    private static final Tolerance NUMPY = relative(0.1).orAbsolute(1e-9);

    interface Assertion {
        void run(double a, double e) throws IOException;
    }

    record Holder(double x) {}

    record Row(String from, String to, Assertion theirs, Assertion ours, BiPredicate<Double, Double> mayDiffer) {
        Row(String from, String to, Assertion theirs, Assertion ours) {
            this(from, to, theirs, ours, (a, e) -> false);
        }

        @Override
        public String toString() {
            return from;
        }
    }

    static Stream<Row> rows() {
        String equals = "absolute(0).orBothNaN().withSignedZeros())";
        return Stream.of(
                new Row(
                        "JUnit `assertEquals(e, a)`",
                        "assertClose(e, a, " + equals,
                        (a, e) -> assertEquals(e, a),
                        (a, e) -> assertClose(e, a, EQUALS)),
                new Row(
                        "JUnit `assertArrayEquals(e, a)`",
                        "assertClose(e, a, " + equals,
                        (a, e) -> assertArrayEquals(array(e), array(a)),
                        (a, e) -> assertClose(array(e), array(a), EQUALS)),
                new Row(
                        "JUnit `assertEquals(e, a, d)`",
                        "assertClose(e, a, absolute(d).orBothNaN())",
                        (a, e) -> assertEquals(e, a, 0.1),
                        (a, e) -> assertClose(e, a, DELTA)),
                new Row(
                        "JUnit `assertArrayEquals(e, a, d)`",
                        "assertClose(e, a, absolute(d).orBothNaN())",
                        (a, e) -> assertArrayEquals(array(e), array(a), 0.1),
                        (a, e) -> assertClose(array(e), array(a), DELTA)),
                new Row(
                        "AssertJ `isEqualTo(e)` on primitives",
                        "isCloseTo(e, absolute(0))",
                        (a, e) -> Assertions.assertThat(a).isEqualTo(e),
                        (a, e) -> assertThat(a).isCloseTo(e, absolute(0))),
                new Row(
                        "AssertJ `isEqualTo(e)` on boxes",
                        "isCloseTo(e, " + equals,
                        (a, e) -> Assertions.assertThat((Double) a).isEqualTo((Double) e),
                        (a, e) -> assertThat(a).isCloseTo(e, EQUALS)),
                new Row(
                        "AssertJ `isCloseTo(e, within(d))`",
                        "isCloseTo(e, absolute(d).orBothNaN())",
                        (a, e) -> Assertions.assertThat(a).isCloseTo(e, within(0.1)),
                        (a, e) -> assertThat(a).isCloseTo(e, DELTA)),
                new Row(
                        "AssertJ `isCloseTo(e, withinPercentage(p))`",
                        "isCloseTo(e, relative(p / 100.0).orBothNaN())",
                        (a, e) -> Assertions.assertThat(a).isCloseTo(e, withinPercentage(10)),
                        (a, e) ->
                                assertThat(a).isCloseTo(e, relative(10 / 100.0).orBothNaN()),
                        (a, e) -> e >= Double.MAX_VALUE),
                new Row(
                        "AssertJ `usingRecursiveComparison().isEqualTo(e)`",
                        "assertThatNumbersIn(a).isCloseTo(e, absolute(1e-15))",
                        (a, e) -> Assertions.assertThat(new Holder(a))
                                .usingRecursiveComparison()
                                .isEqualTo(new Holder(e)),
                        (a, e) -> assertThatNumbersIn(new Holder(a)).isCloseTo(new Holder(e), absolute(1e-15))),
                new Row(
                        "Hamcrest `closeTo(e, d)`",
                        "allOf(allFinite(), closeTo(e, absolute(d)))",
                        (a, e) -> MatcherAssert.assertThat(a, Matchers.closeTo(e, 0.1)),
                        (a, e) -> MatcherAssert.assertThat(
                                a, Matchers.allOf(FloatMatchers.allFinite(), FloatMatchers.closeTo(e, absolute(0.1))))),
                new Row(
                        "Hamcrest `not(closeTo(e, d))`",
                        "notCloseTo(e, absolute(d))",
                        (a, e) -> MatcherAssert.assertThat(a, Matchers.not(Matchers.closeTo(e, 0.1))),
                        (a, e) -> MatcherAssert.assertThat(a, FloatMatchers.notCloseTo(e, absolute(0.1))),
                        (a, e) -> Double.isNaN(a - e)),
                new Row(
                        "Truth `isEqualTo(e)`",
                        "isCloseTo(e, " + equals,
                        (a, e) -> Truth.assertThat(a).isEqualTo(e),
                        (a, e) -> assertThat(a).isCloseTo(e, EQUALS)),
                new Row(
                        "Truth `isWithin(d).of(e)`",
                        "isFinite().isCloseTo(e, absolute(d))",
                        (a, e) -> Truth.assertThat(a).isWithin(0.1).of(e),
                        (a, e) -> assertThat(a).isFinite().isCloseTo(e, absolute(0.1))),
                new Row(
                        "Truth `isNotWithin(d).of(e)`",
                        "isFinite().isNotCloseTo(e, absolute(d))",
                        (a, e) -> Truth.assertThat(a).isNotWithin(0.1).of(e),
                        (a, e) -> assertThat(a).isFinite().isNotCloseTo(e, absolute(0.1)),
                        (a, e) -> e.isInfinite()),
                new Row(
                        "NumPy `assert_allclose(a, e, rtol, atol)`",
                        "isCloseTo(e, relative(rtol).orAbsolute(atol).orBothNaN())",
                        python(2),
                        (a, e) -> assertThat(a).isCloseTo(e, NUMPY.orBothNaN())),
                new Row(
                        "NumPy `isclose(a, e, rtol, atol)`",
                        "relative(rtol).orAbsolute(atol).accepts(a, e)",
                        python(3),
                        (a, e) -> assertTrue(NUMPY.accepts(a, e))),
                new Row(
                        "NumPy `assert_array_max_ulp(a, e, n)`",
                        "isCloseTo(e, ulps(n).orBothNaN())",
                        python(4),
                        (a, e) -> assertThat(a).isCloseTo(e, ulps(1).orBothNaN()),
                        (a, e) -> Math.min(a, e) == Double.MAX_VALUE),
                new Row(
                        "Python `math.isclose(a, e, rel_tol, abs_tol)`",
                        "relative(rel_tol).orAbsolute(abs_tol).accepts(a, e)",
                        python(5),
                        (a, e) -> assertTrue(NUMPY.accepts(a, e))));
    }

    @ParameterizedTest
    @MethodSource("rows")
    void aRewriteKeepsTheVerdict(Row row) throws IOException {
        List<String> changed = new ArrayList<>();
        for (double a : VALUES) {
            for (double e : VALUES) {
                if (passes(row.theirs, a, e) != passes(row.ours, a, e) && !row.mayDiffer.test(a, e)) {
                    changed.add(a + " against " + e);
                }
            }
        }
        assertThat(changed).isEmpty();
    }

    @Test
    void theManualHasJustTheseRows() throws IOException {
        List<String> table = Files.readAllLines(Path.of("../docs/migrating.md")).stream()
                .filter(line -> line.matches("\\| \\w+ `.*"))
                .toList();
        assertThat(table)
                .zipSatisfy(
                        rows().toList(),
                        (line, row) -> assertThat(line).startsWith("| " + row.from + " | `" + row.to + "` |"));
    }

    private static Assertion python(int column) {
        return (a, e) -> {
            List<String> lines =
                    Files.readAllLines(Path.of("src/test/resources/dev/floatproof/usage/python-verdicts.csv"));
            assertEquals(
                    "1",
                    lines.get(1 + VALUES.indexOf(a) * VALUES.size() + VALUES.indexOf(e))
                            .split(",", -1)[column]);
        };
    }

    private static boolean passes(Assertion assertion, double a, double e) throws IOException {
        try {
            assertion.run(a, e);
            return true;
        } catch (AssertionError | NumberFormatException failure) {
            // AssertJ fails some pairs with an infinity by throwing the second.
            return false;
        }
    }

    private static double[] array(double value) {
        return new double[] {value};
    }
}
