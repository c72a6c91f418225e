package dev.floatproof.compare;

import static dev.floatproof.Outcomes.*;
import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.internal.check.Checks.*;
import static org.assertj.core.api.Assertions.*;

import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.report.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class AnyOrderTest {
    record Point(double x, double y) {}

    record Tagged(String id, Optional<Map<String, double[]>> data) {}

    static final class Node {
        final Set<Node> neighbours = new HashSet<>();
        double weight;
    }

    @Test
    void findsThePairingThatAGreedySearchMisses() {
        assertPasses(closeInAnyOrderTo(new double[] {1.05, 1.2}, absolute(0.11)), new double[] {1.1, 1.0});
        assertPasses(closeInAnyOrderTo(List.of(1.05, 1.2), absolute(0.11)), new float[] {1.1f, 1.0f});
        assertPasses(closeTo(Set.of(1.05, 1.2), absolute(0.11)), Set.of(1.1f, 1.0));
        assertPasses(closeInAnyOrderTo(new double[][] {{1, 2}, {3}}, ulps(0)), new double[][] {{3}, {1, 2}});
        assertThat(closeInAnyOrderTo(new double[][] {{1, 2}}, ulps(0)).against(new double[][] {{2, 1}}))
                .isNotNull();
        assertThat(headline(closeInAnyOrderTo(new double[1], ulps(0)), new double[2]))
                .isEqualTo("expected size 1 but was size 2");
        assertThat(headline(closeInAnyOrderTo(new double[1], ulps(0)), null)).contains("in any order");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeInAnyOrderTo(new Point(1, 2), ulps(0)).against(new Point(2, 1)))
                .withMessageContaining("array or a collection");
    }

    @Test
    void agreesWithTryingEveryPermutation() {
        Random random = new Random(6);
        double[] pool = {-2, -1, -0.0, 0, 1, 1.5, 2, 3, 4, Double.NaN, Double.POSITIVE_INFINITY};
        List<Tolerance> tolerances = List.of(
                absolute(1),
                relative(0.5).orBothNaN(),
                relative(0.4).orAbsolute(1).orBothNaN(),
                ulps(1L << 52));
        int paired = 0;
        for (int i = 0; i < 4_000; i++) {
            int size = random.nextInt(7);
            Tolerance tolerance = tolerances.get(i % tolerances.size());
            Supplier<List<Double>> numbers = () ->
                    random.ints(size, 0, pool.length).mapToObj(k -> pool[k]).toList();
            List<Double> a = numbers.get();
            List<Double> e = numbers.get();
            assertThat(closeInAnyOrderTo(e, tolerance).against(a) == null)
                    .as(() -> a + " " + e + " " + tolerance)
                    .isEqualTo(canPair(a, e, tolerance::accepts));

            Supplier<List<Point>> points = () -> Stream.generate(() -> new Point(random.nextInt(4), random.nextInt(3)))
                    .limit(size)
                    .toList();
            List<Point> p = points.get();
            List<Point> q = points.get();
            boolean exists = canPair(p, q, (s, t) -> Math.abs(s.x - t.x) <= 1 && Math.abs(s.y - t.y) <= 1);
            assertThat(closeInAnyOrderTo(q, absolute(1)).against(p) == null)
                    .as(() -> p + " " + q)
                    .isEqualTo(exists);
            paired += exists ? 1 : 0;
        }
        assertThat(paired).isBetween(1_000, 3_500);
    }

    @Test
    void longAugmentingPathsAgreeWithAPlainMatcher() {
        Random random = new Random(7);
        int paired = 0;
        for (int i = 0; i < 150; i++) {
            List<Point> p = Stream.generate(() -> new Point(random.nextInt(6), random.nextInt(6)))
                    .limit(30)
                    .toList();
            List<Point> q = p.stream()
                    .map(point -> new Point(
                            point.x + random.nextInt(-1, 2),
                            point.y + random.nextInt(-1, random.nextInt(8) == 0 ? 4 : 2)))
                    .toList();
            int[] owners = new int[30];
            Arrays.fill(owners, -1);
            long unpaired = IntStream.range(0, 30)
                    .filter(k -> !augment(k, p, q, owners, new BitSet()))
                    .count();
            Mismatch mismatch = closeInAnyOrderTo(q, absolute(1)).against(p);
            assertThat(mismatch == null).isEqualTo(unpaired == 0);
            if (unpaired > 0 && unpaired < 5) {
                assertThat(((BulkMismatch) mismatch).compared()).isEqualTo(60);
                assertThat(((BulkMismatch) mismatch).numbers().orElseThrow().count())
                        .isBetween(unpaired, 2 * unpaired);
            }
            paired += unpaired == 0 ? 1 : 0;
        }
        assertThat(paired).isBetween(20, 130);
    }

    private static boolean augment(int from, List<Point> p, List<Point> q, int[] owners, BitSet seen) {
        for (int to = 0; to < q.size(); to++) {
            if (!seen.get(to)
                    && Math.abs(p.get(from).x - q.get(to).x) <= 1
                    && Math.abs(p.get(from).y - q.get(to).y) <= 1) {
                seen.set(to);
                if (owners[to] < 0 || augment(owners[to], p, q, owners, seen)) {
                    owners[to] = from;
                    return true;
                }
            }
        }
        return false;
    }

    record Counted(double x) {}

    @Test
    void shuffledElementsNeedFewQuestionsAndLeftOversMeetTheirNearest() {
        List<Counted> expected = IntStream.range(0, 200).mapToObj(Counted::new).toList();
        List<Counted> actual = IntStream.range(0, 200)
                .map(i -> i * 37 % 200)
                .mapToObj(i -> new Counted(i == 50 ? 150.5 : i == 180 ? 180.5 : i))
                .toList();
        AtomicInteger reads = new AtomicInteger();
        PathRules counting = PathRules.paths().viewing(Counted.class, counted -> {
            reads.incrementAndGet();
            return counted;
        });
        Report report = failure(closeInAnyOrderTo(expected, ulps(0)).under(counting), actual);
        assertThat(reads).hasValueLessThan(3_000);
        assertThat(report.headline()).startsWith("2 of 200 numbers");
        assertThat(facts(
                                failure(
                                        closeInAnyOrderTo(
                                                Stream.of(1, 2, 3, 4)
                                                        .map(Counted::new)
                                                        .toList(),
                                                ulps(0)),
                                        Stream.of(1.0, 2.5, 3.0, 4.5)
                                                .map(Counted::new)
                                                .toList()),
                                "worst")
                        .get(0))
                .containsPattern("2.0 +2.5")
                .containsPattern("4.0 +4.5");
        assertThat(headline(
                        closeTo(List.of(1.0, Set.of(new Point(1, 1)), 2.0)),
                        List.of(1.0, Set.of(new Point(1, 1)), 3.0)))
                .startsWith("1 of 4 numbers");
    }

    private static <T> boolean canPair(List<T> actual, List<T> expected, BiPredicate<T, T> fits) {
        return actual.isEmpty()
                || IntStream.range(0, expected.size()).anyMatch(j -> {
                    List<T> rest = new ArrayList<>(expected);
                    return fits.test(actual.get(0), rest.remove(j))
                            && canPair(actual.subList(1, actual.size()), rest, fits);
                });
    }

    @Test
    void reportsOnlyWhatIsLeftOverAndChangesNoInput() {
        double[] actual = {5, 99, 2, 99, 4, 3};
        Report report = failure(closeInAnyOrderTo(new double[] {0, 1, 2, 3, 4, 5}, ulps(0)), actual);
        assertThat(report.headline())
                .isEqualTo(
                        "2 of 6 numbers (33.3%) are not within 0 ULPs; worst at [1]: expected 0.0 but was 99.0 (99 above)");
        assertThat(facts(report, "worst").get(0)).containsPattern("\\[3] +1.0 +99.0");
        assertThat(facts(report, "pattern").get(0)).startsWith("in any order");
        assertThat(actual).containsExactly(5, 99, 2, 99, 4, 3);

        assertThat(facts(
                                failure(
                                        closeInAnyOrderTo(new double[] {1, 2, 3, 4}, ulps(0)),
                                        new double[] {30, 10, 4, 20}),
                                "worst")
                        .get(0))
                .containsPattern("\\[0] +3.0 +30.0")
                .containsPattern("\\[1] +1.0 +10.0")
                .containsPattern("\\[3] +2.0 +20.0");

        Report points = failure(
                closeInAnyOrderTo(List.of(new Point(1, 2), new Point(3, 4)), ulps(0)),
                List.of(new Point(3, 4.5), new Point(1, 2)));
        assertThat(points.headline())
                .isEqualTo(
                        "1 of 4 numbers (25%) is not within 0 ULPs, at [0].y: expected 4.0 but was 4.5 (0.5 or 12.5% above)");
        assertThat(facts(points, "pattern")).hasSize(1);
    }

    @Test
    void aFailedTrialLeavesNoAssumptionBehind() {
        Point near = new Point(1, 1);
        Point far = new Point(9, 9);
        assertThat(closeInAnyOrderTo(List.of(List.of(far), List.of(far)), ulps(0))
                        .against(List.of(List.of(near), List.of(near))))
                .isNotNull();
        assertThat(closeTo(Set.of(Set.of(1.0, 2.0), Set.of(3.0, 4.0)), ulps(0))
                        .against(Set.of(Set.of(1.0, 3.0), Set.of(2.0, 4.0))))
                .isNotNull();
        assertThat(closeTo(Set.of(new double[] {1}, new double[] {2}), ulps(0))
                        .against(Set.of(new double[] {1}, new float[] {1})))
                .isNotNull();
        assertThat(closeTo(Set.of("a", "b"), ulps(0)).against(Set.of("a", "c"))).isNotNull();
    }

    @Test
    @Timeout(60)
    @Tag("slow")
    void largeSetsAreQuickWhetherTheyPassOrFail() {
        Check check =
                closeTo(tagged(0, "e"), absolute(1e-3)).under(PathRules.paths().ignoring("[*].id"));
        assertPasses(check, tagged(1e-9, "a"));
        assertThat(headline(check, tagged(0.5, "a"))).contains("at least 5 left over");
        assertPasses(
                closeTo(IntStream.range(0, 50_000).mapToObj(i -> "s" + i).collect(Collectors.toSet())),
                IntStream.range(0, 50_000).mapToObj(i -> "s" + i).collect(Collectors.toCollection(TreeSet::new)));
    }

    @Test
    @Timeout(60)
    @Tag("slow")
    void manyEqualElementsAreQuickToo() {
        List<Point> actual =
                Stream.generate(() -> new Point(0, 0)).limit(40_000).toList();
        List<Point> expected = new ArrayList<>(actual);
        expected.set(7, new Point(-1, 0));
        assertThat(headline(closeInAnyOrderTo(expected, ulps(0)), actual)).startsWith("1 of 80000 numbers");
    }

    private static Set<Tagged> tagged(double noise, String prefix) {
        return IntStream.range(0, 20_000)
                .mapToObj(i -> new Tagged(prefix + i, Optional.of(Map.of("k", new double[] {i + noise}))))
                .collect(Collectors.toSet());
    }

    @Test
    @Timeout(60)
    @Tag("slow")
    void cyclesAndDepthThroughSetsEnd() {
        assertPasses(closeTo(clique(9, 0), ulps(0)), clique(9, 0));
        assertThat(closeTo(clique(9, 0), ulps(0)).against(clique(9, 1))).isNotNull();
        assertPasses(closeTo(chain(50_000, 1), ulps(0)), chain(50_000, 1));
        assertThat(closeTo(chain(50_000, 1), ulps(0)).against(chain(50_000, 2))).isNotNull();
    }

    @Test
    void smallCyclesThroughSetsEnd() {
        assertPasses(closeTo(clique(4, 0), ulps(0)), clique(4, 0));
        assertThat(closeTo(clique(4, 0), ulps(0)).against(clique(4, 1))).isNotNull();
        List<Point> many = IntStream.range(0, 9).mapToObj(i -> new Point(i, i)).toList();
        Report report = failure(
                closeInAnyOrderTo(many, ulps(0)),
                many.stream().map(point -> new Point(point.x, point.y + 0.001)).toList());
        assertThat(report.headline())
                .startsWith(
                        "expected a partner for every element but was at least 5 left over, such as a Point [x=0.0, y=0.001]");
        assertThat(facts(report, "compared").get(0)).startsWith("5 of 10 numbers");
    }

    private static Node clique(int size, double lastWeight) {
        List<Node> nodes = Stream.generate(Node::new).limit(size).toList();
        nodes.forEach(node -> node.neighbours.addAll(nodes));
        nodes.get(size - 1).weight = lastWeight;
        return nodes.get(0);
    }

    private static Node chain(int length, double lastWeight) {
        Node head = new Node();
        head.weight = lastWeight;
        for (int i = 0; i < length; i++) {
            Node next = new Node();
            next.neighbours.add(head);
            head = next;
        }
        return head;
    }

    @Test
    void aStarReachesTheElementsOfASet() {
        Check check = closeTo(Set.of(new Point(1, 1), new Point(2, 2)))
                .under(PathRules.paths().ignoring("[*].y"));
        assertPasses(check, Set.of(new Point(1, 9), new Point(2, 8)));
        assertThat(headline(check, Set.of(new Point(1, 9), new Point(3, 8)))).startsWith("1 of 2 numbers");
    }

    @Test
    void aSpareNumberAtEitherEndLeavesTheRestPaired() {
        for (double spare : new double[] {0, 9}) {
            assertThat(headline(closeInAnyOrderTo(new double[] {1, 2, 3, 2.5}, ulps(0)), new double[] {spare, 1, 2, 3}))
                    .startsWith("1 of 4 numbers");
            assertThat(headline(closeInAnyOrderTo(new double[] {spare, 1, 2, 3}, ulps(0)), new double[] {1, 2, 3, 2.5}))
                    .startsWith("1 of 4 numbers");
        }
    }

    @Test
    void aKeyThatOnlyTheExpectedMapHasEndsATrial() {
        assertThat(closeTo(Set.of(Map.of("a", 1.0, "b", 2.0))).against(Set.of(Map.of("a", 1.0))))
                .isNotNull();
        assertPasses(
                closeTo(Set.of(Map.of("a", 1.0, "b", 2.0), Map.of("a", 1.0))),
                Set.of(Map.of("a", 1.0), Map.of("a", 1.0, "b", 2.0)));
    }

    @Test
    void numbersBeforeAndInsideASetAreEachCountedOnce() {
        assertThat(headline(
                        closeTo(List.of(1.0, 2.0, 3.0, Set.of(new Point(1, 1), new Point(2, 2)))),
                        List.of(1.0, 2.0, 9.0, Set.of(new Point(1, 1), new Point(2, 2)))))
                .startsWith("1 of 7 numbers");
    }

    @Test
    void manyBoxedNumbersArePairedBySorting() {
        List<Double> expected = IntStream.range(0, 20).mapToObj(i -> (double) i).toList();
        assertThat(headline(
                        closeInAnyOrderTo(expected, ulps(0)),
                        expected.stream().map(x -> x + 0.5).toList()))
                .startsWith("20 of 20 numbers");
    }
}
