package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.compare.check.Checks.closeTo;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A list's field that looks like storage is skipped only where it is. */
@SuppressWarnings("unused") // the comparison reads the fields
class OwnListsTest {
    static class Prefix extends AbstractList<Double> {
        final double[] slots;
        final int size;

        Prefix(int size, double... slots) {
            this.slots = slots;
            this.size = size;
        }

        @Override
        public Double get(int index) {
            return slots[index];
        }

        @Override
        public int size() {
            return size;
        }
    }

    /** Its numbers are years, samples and so on, whatever their names suggest. */
    static final class Yearly extends Prefix {
        int start;
        int end;
        int count;
        int mask;
        int threshold;

        Yearly() {
            super(3, 1, 2, 3, 0, 0, 0);
        }
    }

    static final class Ring extends Prefix {
        final int head;
        final int tail;
        final int end;
        final int count;
        final int capacity;
        final int mask;

        Ring(int head, int size, double... slots) {
            super(size, slots);
            this.head = head;
            end = (head + size) % slots.length;
            tail = Math.floorMod(end - 1, slots.length);
            count = size;
            capacity = slots.length;
            mask = slots.length - 1;
        }

        @Override
        public Double get(int index) {
            return slots[(head + index) % slots.length];
        }
    }

    static final class Column extends Prefix {
        final int offset;

        Column(int offset, double... twoByTwo) {
            super(2, twoByTwo);
            this.offset = offset;
        }

        @Override
        public Double get(int index) {
            return slots[offset + 2 * index];
        }
    }

    /** Its elements are computed, so its one field is data. */
    static final class Ones<T> extends AbstractList<Double> {
        final T extra;

        Ones(T extra) {
            this.extra = extra;
        }

        @Override
        public Double get(int index) {
            return 1.0;
        }

        @Override
        public int size() {
            return 2;
        }
    }

    static final class OffHeapFloats extends AbstractList<Float> {
        final ByteBuffer bytes = ByteBuffer.allocateDirect(16).order(ByteOrder.LITTLE_ENDIAN);

        OffHeapFloats(float only) {
            bytes.putFloat(only).putFloat(Float.BYTES, 9 * only);
        }

        @Override
        public Float get(int index) {
            return bytes.getFloat(index * Float.BYTES);
        }

        @Override
        public int size() {
            return 1;
        }
    }

    @Test
    void anIntThatSaysNothingOfTheStorageIsData() throws ReflectiveOperationException {
        for (String name : List.of("start", "end", "count", "mask", "threshold")) {
            for (int value : new int[] {-1, 1, 7, 1990}) {
                Yearly changed = new Yearly();
                Yearly.class.getDeclaredField(name).setInt(changed, value);
                assertThat(headline(closeTo(new Yearly()), changed))
                        .isEqualTo("expected 0 but was " + value + " at " + name);
                assertThat(headline(closeTo(changed), new Yearly())).endsWith("at " + name);
                assertPasses(closeTo(new Yearly()).under(paths().ignoring(name)), changed);
            }
        }
    }

    @Test
    void whereTheElementsLieDoesNotCount() {
        assertPasses(closeTo(new Prefix(2, 1, 2)), new Prefix(2, 1, 2, 9));
        assertPasses(closeTo(new Ring(0, 3, 1, 2, 3)), new Ring(2, 3, 3, 9, 1, 2));
        assertPasses(closeTo(new Ring(1, 3, 3, 1, 2)), new Ring(2, 3, 2, 3, 1));
        assertPasses(closeTo(new Ring(0, 0, 1, 2)), new Ring(2, 0, 3, 4, 5));
        assertPasses(closeTo(new Column(0, 1, 8, 2, 8)), new Column(1, 9, 1, 9, 2));
    }

    @Test
    void aStoredElementIsCountedOnce() {
        assertThat(headline(closeTo(new Ring(1, 3, 3, 1, 2)), new Ring(2, 3, 2, 4, 1)))
                .startsWith("1 of 3 numbers")
                .contains("at [2]");
    }

    @Test
    void aSkippedFieldMayStillBeIgnored() {
        assertPasses(closeTo(new Yearly()).under(paths().ignoring("start")), new Yearly());
    }

    @Test
    void theOnlyContainerIsDataUnlessItHoldsTheElements() {
        assertThat(headline(closeTo(new Ones<>(new double[] {1, 2})), new Ones<>(new double[] {1, 3})))
                .contains("at extra[1]");
        assertThat(headline(closeTo(new Ones<>(List.of(1.0, 1.0))), new Ones<>(List.of(1.0, 3.0))))
                .contains("at extra[1]");
        assertThat(headline(closeTo(new Ones<>(Map.of("k", 1.0))), new Ones<>(Map.of("k", 2.0))))
                .contains("at extra[\"k\"]");
        assertThat(headline(closeTo(new Ones<>("m")), new Ones<>("ft"))).endsWith("at extra");
        assertThat(headline(closeTo(new Ones<>(null)), new Ones<>(List.of(1.0, 1.0))))
                .endsWith("at extra");
        assertPasses(closeTo(new Ones<>(new double[] {1, 2})), new Ones<>(new double[] {1, 2}));
        assertPasses(closeTo(new Ones<>(new ArrayDeque<>(List.of(1.0, 1.0, 5.0)))), new Ones<>(new double[] {1, 1}));
    }

    @Test
    void aStoreThatManyListsViewIsSearchedOnce() {
        int[] reads = {0};
        List<Double> store = new ArrayList<>(Collections.nCopies(1000, 0.0)) {
            @Override
            public Double get(int index) {
                reads[0]++;
                return index < 998 ? 0.0 : 1.0;
            }
        };
        List<?> views = Stream.generate(() -> new Ones<>(store)).limit(100).toList();
        assertPasses(closeTo(views), views);
        assertThat(reads[0]).isEqualTo(1000);
    }

    @Test
    void whatWasStorageForOneListIsStillDataElsewhere() {
        double[] first = {1, 1, 2};
        double[] second = {1, 1, 3};
        assertThat(headline(
                        closeTo(List.of(new Ones<>(first), Map.entry("k", first))),
                        List.of(new Ones<>(second), Map.entry("k", second))))
                .contains("at [1].value[2]");
        Yearly later = new Yearly();
        later.start = 1;
        assertThat(headline(
                        closeTo(List.of(new Ring(1, 2, 9, 1, 2), new Yearly())),
                        List.of(new Ring(1, 2, 9, 1, 2), later)))
                .endsWith("at [1].start");
    }

    @Test
    void aLockIsNotData() {
        assertPasses(closeTo(new Ones<>(new Object())), new Ones<>(new Object()));
    }

    @Test
    void aBufferThatHoldsTheElementsIsStorage() {
        assertPasses(
                closeTo(new Ones<>(DoubleBuffer.wrap(new double[] {1, 1, 5}))),
                new Ones<>(ByteBuffer.allocate(16).putDouble(1).putDouble(1)));
        OffHeapFloats actual = new OffHeapFloats(Math.nextUp(1f));
        assertPasses(closeTo(new OffHeapFloats(1)), actual);
        assertThat(actual.bytes.position()).isEqualTo(Float.BYTES);
        assertThat(headline(closeTo(new OffHeapFloats(1)), new OffHeapFloats(2)))
                .contains("at [0]");
    }

    @Test
    void anyOtherBufferIsData() {
        List<IntFunction<Buffer>> buffers = List.of(
                x -> DoubleBuffer.wrap(new double[] {1, x}),
                x -> FloatBuffer.wrap(new float[] {1, x}),
                x -> IntBuffer.wrap(new int[] {1, x}),
                x -> ByteBuffer.allocate(16).putDouble(8, x));
        for (IntFunction<Buffer> buffer : buffers) {
            assertPasses(closeTo(new Ones<>(buffer.apply(2))), new Ones<>(buffer.apply(2)));
            assertThat(headline(closeTo(new Ones<>(buffer.apply(2))), new Ones<>(buffer.apply(3))))
                    .contains("at extra");
        }
    }
}
