package dev.floatproof.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.rules.View;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReaderTest {
    record Money(double amount) {}

    record Price(Money money) {}

    /** Past the cache of layouts, so that each run classifies anew. */
    private static Object read(Object object) {
        Layout layout = JdkLayouts.of(object.getClass());
        return layout == null ? "no layout" : layout.reading().apply(object);
    }

    private static Reader viewing(View<?>... views) {
        return new Reader(List.of(views), null, false);
    }

    @Test
    void theJdksTypesHaveTheirLayouts() {
        assertThat(read(1L)).isEqualTo(new Node.Scalar(1L));
        for (Object value : List.of("a", Thread.State.NEW, Duration.ZERO, Path.of("a"))) {
            assertThat(read(value)).isEqualTo(new Node.Value(value));
        }
        for (Object run : List.of(new double[1], new float[1], DoubleBuffer.allocate(1))) {
            assertThat(read(run)).isInstanceOf(Run.class);
        }
        assertThat(read(new int[] {1})).isEqualTo(new Node.Sequence(List.of(1)));
        assertThat(read(new String[] {"a"})).isEqualTo(new Node.Sequence(List.of("a")));
        assertThat(JdkLayouts.of(int[].class).isFlat()).isTrue();
        assertThat(JdkLayouts.of(String[].class).isFlat()).isFalse();
        assertThat(read(Optional.of(1))).isInstanceOf(Node.Fields.class);
        for (Object other : List.of(List.of(), Map.of(), new Money(1), new Object())) {
            assertThat(read(other)).isEqualTo("no layout");
        }
        assertThat(JdkLayouts.entryMembers().stream().map(member -> member.of(Map.entry(1, 2))))
                .containsExactly(1, 2);
    }

    @Test
    void aCollectionHasAnOrderUnlessItsIteratorGivesNone() {
        assertThat(Stream.of(
                                new HashMap<>(),
                                new HashSet<>(),
                                new PriorityQueue<>(),
                                new PriorityBlockingQueue<>(),
                                new ArrayDeque<>())
                        .map(each -> JdkLayouts.contentOf(each.getClass())
                                .apply(each)
                                .getClass()
                                .getSimpleName()))
                .containsExactly("Entries", "Bag", "Bag", "Bag", "Sequence");
    }

    @Test
    void viewsFollowEachOtherAndEachAppliesOnce() {
        Reader reader = viewing(
                new View<>(Price.class, Price::money),
                new View<>(Money.class, Money::amount),
                new View<>(Double.class, x -> 2 * x));
        assertThat(reader.read(new Price(new Money(1)))).isEqualTo(new Node.Scalar(2.0));
        assertThat(reader.isFlat(1.0)).isFalse();
        assertThat(reader.isFlat("a")).isTrue();
        assertThat(Reader.PLAIN.hasViews()).isFalse();
    }

    @Test
    void onlyAViewOfNumbersBreaksUpARun() {
        assertThat(viewing(new View<>(Money.class, Money::amount)).read(new float[1]))
                .isInstanceOf(Run.class);
        assertThat(viewing(new View<>(Float.class, Math::abs)).read(new float[1]))
                .isInstanceOf(Node.Sequence.class);
    }

    @Test
    void aMapKeepsItsEntriesUnderAView() {
        Reader reader = viewing(new View<>(Money.class, Money::amount));
        assertThat(reader.read(Map.of("a", 1))).isEqualTo(new Node.Entries(Map.of("a", 1)));
        assertThat(reader.read(Map.of(new Money(2), 1))).isEqualTo(new Node.Entries(Map.of(2.0, 1)));
    }

    @Test
    void boxedFloatsMakeAVectorOnlyAmongThemselves() {
        assertThat(Reader.PLAIN.vectorOf(new Node.Sequence(List.of(1f, 2f))).array())
                .isEqualTo(new float[] {1, 2});
        assertThat(Reader.PLAIN.vectorOf(new Node.Sequence(List.of(1.0, 2f)))).isNull();
    }
}
