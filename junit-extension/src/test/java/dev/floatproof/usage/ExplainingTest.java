package dev.floatproof.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.truth.Truth;
import dev.floatproof.junit.FloatReportsExtension;
import java.io.IOException;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.junit.Assert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Failures inside other failures, and reports that must be true or absent. */
class ExplainingTest {
    private static final double SUM = 0.1 + 0.2;

    static final class Vec {
        double x;

        Vec(double x) {
            this.x = x;
        }
    }

    static final class Fixed {
        final double x;

        Fixed(double x) {
            this.x = x;
        }
    }

    static final class Node {
        final Set<Node> neighbours = new HashSet<>();
        double weight;
    }

    @Test
    void causesAndSuppressedErrorsAreExplainedOnce() {
        Runnable failing = () -> assertEquals(0.3, SUM);
        List<ThrowingCallable> bodies = List.of(
                () -> CompletableFuture.runAsync(failing).join(),
                () -> CompletableFuture.runAsync(failing).get(),
                () -> IntStream.range(0, 64)
                        .parallel()
                        .filter(i -> i == 5)
                        .forEach(i -> Assert.assertEquals(0.3, SUM, 0)),
                () -> assertDoesNotThrow(failing::run),
                () -> {
                    Exception closing = new IOException();
                    closing.addSuppressed(catchThrowable(failing::run));
                    throw closing;
                });
        assertThat(bodies).allSatisfy(body -> assertThat(reportOn(body)).containsOnlyOnce("(1 ULP above)"));
    }

    @Test
    @SuppressWarnings("JUnitIncompatibleType") // that is the mistake to explain
    void aFloatAgainstADoubleShowsBothWidths() {
        List<ThrowingCallable> bodies = List.of(
                () -> assertThat((Object) 0.1f).isEqualTo(0.1),
                () -> Truth.assertThat((Object) 0.1f).isEqualTo(0.1),
                () -> Assert.assertEquals((Object) 0.1, (Object) 0.1f),
                () -> MatcherAssert.assertThat((Object) 0.1f, Matchers.is((Object) 0.1)));
        assertThat(bodies).allSatisfy(body -> assertThat(reportOn(body)).contains("0x3DCCCCCD", "0x3FB999999999999A"));
    }

    @Test
    @SuppressWarnings("deprecation") // old suites use it
    void collectionsAndOldErrorsAreExplained() {
        assertThat(reportOn(() -> MatcherAssert.assertThat(
                        List.of(1.0, 2.5), Matchers.contains(Matchers.closeTo(1, 0.1), Matchers.closeTo(2, 0.1)))))
                .contains("expected 2.0 within absolute 0.1 but was 2.5", "item [1]");
        assertThat(reportOn(() -> assertThat(new double[][] {{1, SUM}}).isEqualTo(new double[][] {{1, 0.3}})))
                .contains("1 ULP above", "[0][1]");
        assertThat(reportOn(() -> assertThat(new double[][] {{1, SUM}}).isDeepEqualTo(new double[][] {{1, 0.3}})))
                .contains("1 ULP above");
        assertThat(reportOn(() -> assertThat(new TreeSet<>(List.of(SUM, 1.0))).containsExactly(0.3, 1.0)))
                .contains("at [0]", "1 ULP above");
        assertThat(reportOn(
                        () -> assertThat(new TreeSet<>(List.of(SUM, 1.0))).isEqualTo(new TreeSet<>(List.of(0.3, 1.0)))))
                .contains("1 ULP above");
        assertThat(reportOn(() -> junit.framework.Assert.assertEquals(0.3, SUM, 0)))
                .contains("1 ULP above");
        assertThat(reportOn(() -> Assert.assertEquals("mean: 12.5, n: 3", "mean: 13.5, n: 3")))
                .contains("expected 12.5 but was 13.5");
    }

    @Test
    void aValueThatMayHaveChangedIsNotStated() {
        Vec changed = new Vec(1.5);
        assertThat(reportOn(() -> {
                    try {
                        assertEquals(new Vec(1), changed);
                    } finally {
                        changed.x = 0;
                    }
                }))
                .isEmpty();
        assertThat(reportOn(() -> assertEquals(new Fixed(1), new Fixed(1.5))))
                .contains("at x: expected 1.0 but was 1.5");
    }

    @Test
    void nothingThatPassedIsBlamedAndNoOrderIsInvented() {
        assertThat(reportOn(() -> assertThat(new double[] {0.05, 100.5})
                        .withFailMessage("mine")
                        .containsExactly(new double[] {0, 100}, within(0.1))))
                .isEmpty();
        assertThat(reportOn(() -> Truth.assertThat(List.of(5.1, 1.1)).containsExactly(1.0, 5.0)))
                .isEmpty();
        assertThat(reportOn(() -> assertThat(new LinkedHashSet<>(List.of(5.1, 1.1)))
                        .isEqualTo(new LinkedHashSet<>(List.of(1.0, 5.0)))))
                .isEmpty();
        assertThat(reportOn(() ->
                        assertEquals(new LinkedHashSet<>(List.of(1.0, 5.0)), new LinkedHashSet<>(List.of(5.1, 1.1)))))
                .contains("expected 5.0 but was 5.1");
        assertThat(reportOn(() -> Assert.assertEquals("1.0", "2.5"))).isEmpty();
    }

    @Test
    void truthsOwnValuesCountAndMayBeFloats() {
        assertThat(reportOn(() -> Truth.assertWithMessage("expected: 5.0\nbut was: 6.0")
                        .that(SUM)
                        .isEqualTo(0.3)))
                .contains("1 ULP above")
                .doesNotContain("6.0");
        assertThat(reportOn(() -> Truth.assertWithMessage("expected: 5.0\nbut was: 6.0")
                        .that(1)
                        .isEqualTo(2)))
                .isEmpty();
        assertThat(reportOn(() -> Truth.assertWithMessage("expected: 5.0\nbut was: 6.0")
                        .that(1.0)
                        .isGreaterThan(2.0)))
                .isEmpty();
        assertThat(reportOn(() ->
                        Truth.assertThat(new float[] {1, Math.nextUp(0.3f)}).isEqualTo(new float[] {1, 0.3f})))
                .containsPattern("if floats *: 1 ULP apart");
    }

    @Test
    @Timeout(30)
    void objectsThatAreTooSlowLeaveTheFailureAsItWas() {
        CountDownLatch never = new CountDownLatch(1);
        Collection<Double> stuck = new AbstractCollection<>() {
            @Override
            public Iterator<Double> iterator() {
                assertDoesNotThrow(() -> never.await());
                return List.<Double>of().iterator();
            }

            @Override
            public int size() {
                return 1;
            }

            @Override
            public String toString() {
                return "stuck";
            }
        };
        assertThat(reportOn(() -> assertEquals(List.of(1.0), stuck))).isEmpty();
        assertThat(reportOn(() -> assertEquals(graph(0), graph(1)))).isEmpty();
        assertThat(reportOn(() -> assertEquals(wrapped("a"), wrapped("b")))).isEmpty();
    }

    private static Node graph(double weight) {
        List<Node> nodes = Stream.generate(Node::new).limit(400).toList();
        IntStream.range(0, 400)
                .forEach(i -> IntStream.of(1, 20, 380, 399)
                        .forEach(step -> nodes.get(i).neighbours.add(nodes.get((i + step) % 400))));
        nodes.get(210).weight = weight;
        return nodes.get(0);
    }

    private static Set<Object> wrapped(String prefix) {
        return IntStream.range(0, 4_000)
                .mapToObj(i -> Optional.of(List.of(Optional.of(prefix + i))))
                .collect(Collectors.toSet());
    }

    private static String reportOn(ThrowingCallable body) {
        Throwable failure = catchThrowable(body);
        String text = Fixtures.text(
                catchThrowable(() -> new FloatReportsExtension().handleTestExecutionException(null, failure)));
        return text.contains("Floatproof: ") ? text.substring(text.indexOf("Floatproof: ")) : "";
    }
}
