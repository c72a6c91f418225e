package dev.floatproof.compare;

import static dev.floatproof.Outcomes.*;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.internal.check.Checks.*;
import static org.assertj.core.api.Assertions.*;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.ValueChecks;
import dev.floatproof.internal.report.Report;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StructuresTest {
    @SuppressWarnings("ArrayRecordComponent") // as users' records do
    record Body(String id, double mass, double[] position) {}

    record World(List<Body> bodies) {}

    static class Link {
        double value;
        Link next;
    }

    static final class LabelledLink extends Link {
        transient float label;
    }

    @SuppressWarnings("serial")
    static final class Polygon extends ArrayList<Double> {
        final double[] area;

        Polygon(double area) {
            this.area = new double[] {area};
        }
    }

    static final class Weighted extends AbstractList<Double> {
        final double weight;

        Weighted(double weight) {
            this.weight = weight;
        }

        @Override
        public Double get(int index) {
            return 1.0;
        }

        @Override
        public int size() {
            return 1;
        }
    }

    static final class Matrix {
        final double cell;

        Matrix(double cell) {
            this.cell = cell;
        }

        final class Row {
            double get() {
                return cell;
            }
        }
    }

    static final class Series extends AbstractList<Double> {
        final double[] values = {1};
        final double[] errors;
        final String unit;

        Series(double error, String unit) {
            errors = new double[] {error};
            this.unit = unit;
        }

        @Override
        public Double get(int index) {
            return values[index];
        }

        @Override
        public int size() {
            return values.length;
        }
    }

    @Test
    void noStateIsSkipped() {
        assertThat(headline(closeTo(new Matrix(1).new Row()), new Matrix(2).new Row()))
                .contains("this$0.cell");
        assertThat(headline(closeTo(new Series(1, "m")), new Series(1, "ft"))).contains("at unit");
        Matrix context = new Matrix(Double.NaN);
        assertPasses(closeTo(context.new Row()), context.new Row());
        assertThat(context.new Row().get()).isNaN();
        assertThat(headline(
                        sameBitsAs(List.of(FloatFormat.BINARY128.round(1))), List.of(FloatFormat.BINARY128.round(2))))
                .isEqualTo("expected 1.0 but was 2.0 at [0]");
    }

    @Test
    void keysAreNamedSafelyAndAsPrinted() {
        Object node = new Object() {
            @Override
            public String toString() {
                throw new StackOverflowError();
            }
        };
        assertThat(headline(closeTo(Map.of(node, 1.0)), Map.of(node, 2.0))).contains("StructuresTest$");
        assertPasses(closeTo(Map.of("\u00E9", 1.0)).under(paths().ignoring("[\"\\u00E9\"]")), Map.of("\u00E9", 2.0));
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        closeTo(Set.of(1.0, 2.0)).under(paths().ignoring("[0]")).against(Set.of(1.0, 2.0)))
                .withMessageContaining("matches nothing");
    }

    static Stream<Function<Double, Object>> holders() {
        return Stream.of(
                x -> new Series(x, "m"),
                x -> new Body("a", x, null),
                List::of,
                Set::of,
                x -> Map.of("k", List.of(x)),
                Optional::of,
                OptionalDouble::of,
                x -> new Double[] {x},
                x -> new double[][][] {{{x}}},
                x -> DoubleBuffer.wrap(new double[] {x}),
                AtomicReference::new,
                x -> new AtomicReferenceArray<>(new Double[] {x}),
                x -> Map.entry(x, "v"),
                x -> Map.entry("k", x),
                x -> new ArrayDeque<>(List.of(x)),
                x -> new PriorityQueue<>(List.of(x)),
                x -> new DoubleAccumulator(Double::sum, x),
                x -> DoubleStream.of(x).summaryStatistics(),
                x -> new Point2D.Double(0, x),
                Polygon::new,
                Weighted::new,
                FloatValue::of,
                x -> link(new LabelledLink(), x, null),
                x -> (Supplier<Double>) () -> x,
                x -> {
                    DoubleAdder adder = new DoubleAdder();
                    adder.add(x);
                    return adder;
                });
    }

    @ParameterizedTest
    @MethodSource("holders")
    void everyNumberUsesTheToleranceWhateverHoldsIt(Function<Double, Object> holder) {
        Check check = closeTo(holder.apply(6.626e-34), relative(1e-9));
        assertPasses(check, holder.apply(Math.nextUp(6.626e-34)));
        assertThat(headline(check, holder.apply(1.602e-19))).contains("1.602e-19");
        Object withNaN = holder.apply(Double.NaN);
        assertThat(closeTo(withNaN, relative(1e-9)).against(withNaN)).isNotNull();
    }

    static Stream<Function<Integer, Object>> exactValues() {
        return Stream.of(
                i -> i,
                i -> "s" + i,
                BigDecimal::valueOf,
                i -> new int[] {7, i},
                LocalDate::ofEpochDay,
                i -> i == 1 ? TimeUnit.DAYS : TimeUnit.HOURS,
                AtomicInteger::new,
                AtomicLong::new,
                i -> new AtomicBoolean(i == 1),
                i -> new StringBuilder("ab").reverse().append(i),
                OptionalInt::of,
                i -> Path.of("p" + i),
                i -> ByteBuffer.wrap(new byte[] {i.byteValue()}),
                i -> i == 1 ? Optional.empty() : Optional.of(1.0),
                i -> DoubleStream.of(new double[i]).summaryStatistics(),
                i -> {
                    LongAdder adder = new LongAdder();
                    adder.add(i);
                    return adder;
                });
    }

    @ParameterizedTest
    @MethodSource("exactValues")
    void otherValuesMustBeEqual(Function<Integer, Object> value) {
        Check check = closeTo(List.of(value.apply(1)), absolute(100));
        assertPasses(check, List.of(value.apply(1)));
        assertThat(headline(check, List.of(value.apply(2)))).contains(" at [0]");
    }

    @Test
    void mismatchesHavePaths() {
        assertThat(headline(closeTo(world("a", 1, 2), ulps(0)), world("a", 1, 2.5)))
                .isEqualTo(
                        "1 of 6 numbers (16.7%) is not within 0 ULPs, at bodies[1].position[1]: expected 2.0 but was 2.5 (0.5 or 25% above)");
        assertThat(headline(closeTo(world("a", 1, 2), ulps(0)), world("\u00E9\n", 1, 2)))
                .isEqualTo("expected \"a\" but was \"\\u00E9\\u000A\" at bodies[1].id");
        assertPasses(closeTo(Map.of("a", List.of(300.3)), ulps(1)), Map.of("a", List.of(100.1 + 200.2)));
        assertThat(headline(closeTo(Map.of("a", List.of(300.3)), ulps(0)), Map.of("a", List.of(100.1 + 200.2))))
                .contains("at [\"a\"][0]:");
        assertThat(headline(closeTo(List.of(1.0), ulps(0)), List.of("1")))
                .isEqualTo("expected 1.0 (a Double) but was \"1\" (a String) at [0]");
        assertThat(headline(closeTo(new ArrayList<>(), ulps(0)), new HashSet<>()))
                .isEqualTo("expected an ArrayList but was a HashSet");
        assertThat(headline(closeTo(Optional.of(1.0), ulps(0)), Optional.empty()))
                .isEqualTo("expected an Optional of 1.0 but was an empty Optional");
        assertThat(headline(closeTo(new Link(), ulps(0)), new LabelledLink()))
                .isEqualTo(
                        "expected a Link [value=0.0, next=null] but was a LabelledLink [value=0.0, next=null, label=0.0]");
        assertThat(closeTo(new Polygon(1), ulps(0)).against(List.of())).isNotNull();
        assertThat(closeInAnyOrderTo(new Polygon(1), ulps(0)).against(List.of()))
                .isNotNull();
        assertThat(closeInAnyOrderTo(new Polygon(1), ulps(0)).against(new Polygon(2)))
                .isNotNull();
    }

    @Test
    void boxedNumbersAreEachCountedOnce() {
        assertThat(headline(closeTo(List.of(1.0, "a", 2.0, 3.0, 4.0)), List.of(1.0, "a", 2.0, 9.0, 4.0)))
                .startsWith("1 of 4 numbers")
                .contains("at [3]");
    }

    @Test
    void eachWidthHasItsOwnDefault() {
        assertPasses(closeTo(List.of(1.0, 1.0)), List.of(1.000001f, 1.0000000001));
        assertThat(headline(closeTo(List.of(1.0, 1.0)), List.of(1.0001f, 1.000001)))
                .contains("2 of 2 numbers (100%) are not within their tolerances");
    }

    @Test
    void mapKeysMatchByEqualsAndMapsAreLeftAlone() {
        Report report = failure(closeTo(Map.of(0.3, 1.0), absolute(1)), Map.of(0.1 + 0.2, 1.0));
        assertThat(facts(report, "differs"))
                .containsExactly(
                        "expected no such key but was 1.0 at [0.30000000000000004]",
                        "expected 1.0 but was no such key at [0.3]");
        Map<String, Double> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.put("A", 1.0);
        assertThat(closeTo(anyCase).against(Map.of("a", 1.0))).isNotNull();
        Map<String, Double> byAccess = new LinkedHashMap<>(4, 1, true);
        byAccess.put("b", 1.0);
        byAccess.put("a", 2.0);
        assertPasses(closeTo(byAccess), new TreeMap<>(Map.of("a", 2.0, "b", 1.0)));
        assertThat(byAccess.keySet()).containsExactly("b", "a");
        IdentityHashMap<Object, Double> twins = new IdentityHashMap<>();
        twins.put(new ArrayList<>(), 1.0);
        twins.put(new ArrayList<>(), 2.0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(twins).against(Map.of(List.of(), 1.0)))
                .withMessageContaining("keys that are equal");
    }

    @Test
    void buffersAreReadFromTheirPositionAndLeftThere() {
        FloatBuffer actual = FloatBuffer.wrap(new float[] {9, 0.1f}).position(1);
        assertPasses(closeTo(DoubleBuffer.wrap(new double[] {0.1}), ulps(0)), actual);
        assertThat(actual.position()).isEqualTo(1);
        assertPasses(closeTo(FloatBuffer.allocate(0)), FloatBuffer.allocate(0));
        assertPasses(closeTo(FloatBuffer.allocate(1), ulps(0)).inFormat(FloatFormat.BFLOAT16), FloatBuffer.allocate(1));
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        ValueChecks.allFinite().against(DoubleBuffer.allocate(1).put(Double.NaN)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(ByteBuffer.allocate(8).putDouble(1))
                        .against(ByteBuffer.allocate(8).putDouble(2)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(FloatBuffer.allocate(1).put(1))
                        .against(FloatBuffer.allocate(1).put(2)))
                .withMessageContaining("flip");
    }

    @Test
    void pathsTakeOtherTolerancesOrAreIgnored() {
        Check check = closeTo(world("a", 1, 2), ulps(0));
        assertPasses(
                check.under(paths().ignoring("bodies[*].id", " bodies[1].position[ 1 ] ")
                        .withToleranceAt("bodies.*['mass']", absolute(1))),
                world("b", 1.5, 7));
        assertPasses(check.under(paths().withToleranceAt("bodies", absolute(1))), world("a", 1.5, 2.5));
        assertPasses(
                check.under(paths().ignoring("bodies").withToleranceAt("bodies[*].mass", absolute(1))),
                world("b", 1.5, 7));
        assertPasses(
                closeTo(Map.of("a.b", 1.0, "*", 2.0)).under(paths().ignoring("[\"a.b\"]", "['*']", "c")),
                Map.of("c", 1.0));
        for (PathRules rules : List.of(
                paths().withToleranceAt("bodies[1].mass", ulps(1)).withToleranceAt("bodies", absolute(1)),
                paths().withToleranceAt("bodies[1].mass", ulps(1)).withToleranceAt("bodies[*].mass", absolute(1)),
                paths().withToleranceAt("bodies[*].mass", absolute(1)).withToleranceAt("bodies[*].mass", ulps(1)),
                paths().ignoring("bodies[0]", "bodies[1].position").withToleranceAt("bodies[1]", ulps(1)))) {
            assertThat(headline(check.under(rules), world("a", 1.5, 2)))
                    .contains("not within 1 ULP, at bodies[1].mass");
        }
    }

    @Test
    void aSharedObjectIsJudgedUnderEachPathsTolerance() {
        Body actual = new Body("a", 1.5, null);
        Body expected = new Body("a", 1, null);
        assertThat(headline(
                        closeTo(List.of(expected, expected), ulps(0))
                                .under(paths().withToleranceAt("[0]", absolute(1))),
                        List.of(actual, actual)))
                .contains("[1].mass");
    }

    @Test
    void badPathsAreErrors() {
        World world = world("a", 1, 2);
        for (String path : List.of("id", "bodies[2]", "bodies[*].mas", "bodies[*].position[2]", "bodies[*].mass.x")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(
                            () -> closeTo(world).under(paths().ignoring(path)).against(world))
                    .withMessageContaining('"' + path + "\" matches nothing");
        }
        for (String path : List.of("", "a..b", "a[", "a]", "a[0]b", "a.")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> paths().ignoring(path))
                    .withMessageContaining("cannot read the path");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(1.0).under(paths().ignoring("x")).against(1.0))
                .withMessageContaining("matches nothing");

        assertThat(headline(closeTo(world).under(paths().ignoring("bodies[*].id")), new World(null)))
                .contains("but was null at bodies");
    }

    @Test
    void whatCannotBeReadIsAnErrorUntilIgnored() {
        List<Object> holder = List.of(new Random(1), 1.0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(holder).against(holder))
                .withMessageContaining("java.util.Random at [0]");
        assertPasses(closeTo(holder).under(paths().ignoring("[0]")), holder);
        assertThat(closeTo(List.of(new Object())).against(List.of(new Object())))
                .isNotNull();
    }

    @Test
    void cyclesAndLongChainsEnd() {
        Link ring = link(new Link(), 1, null);
        ring.next = ring;
        Link longerRing = link(new Link(), 1, link(new Link(), 1, null));
        longerRing.next.next = longerRing;
        assertPasses(closeTo(ring), longerRing);
        longerRing.next.value = 2;
        assertThat(headline(closeTo(ring), longerRing)).contains("next.value");
        assertThat(headline(closeTo(chain(1)), chain(2)))
                .contains("at next.next.next ...(99995 more)... next.next.value:");
    }

    private static Link chain(double last) {
        Link head = link(new Link(), last, null);
        for (int i = 0; i < 100_000; i++) {
            head = link(new Link(), 0, head);
        }
        return head;
    }

    private static Link link(Link link, double value, Link next) {
        link.value = value;
        link.next = next;
        return link;
    }

    private static World world(String id, double mass, double y) {
        return new World(List.of(new Body("sun", 9, new double[2]), new Body(id, mass, new double[] {0, y})));
    }

    @Test
    void anUnflippedBufferOfAnyKindIsRefused() {
        List<IntFunction<Buffer>> partlyFilled = List.of(
                last -> ByteBuffer.wrap(new byte[] {1, (byte) last}),
                last -> CharBuffer.wrap(new char[] {1, (char) last}),
                last -> ShortBuffer.wrap(new short[] {1, (short) last}),
                last -> IntBuffer.wrap(new int[] {1, last}),
                last -> LongBuffer.wrap(new long[] {1, last}));
        for (IntFunction<Buffer> buffer : partlyFilled) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> closeTo(buffer.apply(0).position(1))
                            .against(buffer.apply(0).position(1)))
                    .withMessageContaining("only zeros after its position");
            assertPasses(closeTo(buffer.apply(2).position(1)), buffer.apply(2).position(1));
        }
    }

    @Test
    void aBufferWhoseContentWouldGoUnseenIsRefused() {
        for (Buffer buffer : List.of(
                FloatBuffer.allocate(8).put(1),
                DoubleBuffer.allocate(8).put(Double.NaN),
                FloatBuffer.allocate(2).put(0, 1).flip())) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> closeTo(buffer).against(buffer))
                    .withMessageContaining("slice()");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ValueChecks.allFinite().against(buffer))
                    .withMessageContaining("slice()");
            assertPasses(closeTo(buffer.slice()), buffer.slice());
        }
        assertPasses(
                closeTo(DoubleBuffer.wrap(new double[] {0, 2})),
                DoubleBuffer.wrap(new double[] {1, 0, 2}).position(1));
        assertPasses(
                closeTo(DoubleBuffer.allocate(1)),
                DoubleBuffer.allocate(3).position(1).limit(2));
    }
}
