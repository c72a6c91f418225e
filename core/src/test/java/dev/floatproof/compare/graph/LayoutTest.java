package dev.floatproof.compare.graph;

import static dev.floatproof.compare.graph.Layout.Shape.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.floatproof.format.FloatValue;
import java.awt.geom.Point2D;
import java.nio.Buffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.AbstractList;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Date;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@SuppressWarnings({"serial", "unused", "ClassCanBeStatic"})
class LayoutTest {
    record Pair(double x, String name) {}

    static class Base {
        static double shared;
        double x;
    }

    static class Derived extends Base {
        transient int y;
    }

    static class Empty {}

    static class Stamped extends Date {}

    static class Extended extends ArrayList<Double> {
        int count;
    }

    abstract static class OneArray extends AbstractList<Double> {
        double[] values;
        int size;
        TimeUnit unit;
        float weight;
    }

    abstract class TwoArrays extends AbstractList<Double> {
        double[] values;
        float[] errors;
        int[] storage;
    }

    abstract static class Table extends AbstractSet<Double> {
        double[] slots;
        int mask;
        int rate;
    }

    static class Node {
        Node next;
    }

    abstract static class Ring extends AbstractList<Double> {
        double[] values;
        int head;
        int fromIndex;
        int rate;
        Pair origin;
        boolean open;
        Node first;
        transient long cached;
        Comparator<Double> order;
        DoubleUnaryOperator view;
    }

    abstract static class TwoStores extends AbstractList<Double> {
        List<Double> samples;
        double[] weights;
    }

    abstract static class Indexed extends AbstractList<Double> {
        double[] values;
        float[] errors;
        transient int[] order;
    }

    abstract static class Chained extends AbstractList<Double> {
        Node[] table;
        Node[] spare;
    }

    static Stream<Arguments> types() {
        return Stream.of(
                arguments(Double.class, NUMBER, NUMBER, ""),
                arguments(Float.class, NUMBER, NUMBER, ""),
                arguments(FloatValue.class, NUMBER, NUMBER, ""),
                arguments(double[].class, NUMBERS, NUMBERS, ""),
                arguments(float[].class, NUMBERS, NUMBERS, ""),
                arguments(DoubleBuffer.class, NUMBERS, Buffer.class, ""),
                arguments(FloatBuffer.class, NUMBERS, Buffer.class, ""),
                arguments(int[].class, SEQUENCE, int[].class, ""),
                arguments(float[][].class, SEQUENCE, Object[].class, ""),
                arguments(Optional.class, OPTIONAL, Optional.class, ""),
                arguments(OptionalDouble.class, OPTIONAL, OptionalDouble.class, ""),
                arguments(Layout.Shape.class, VALUE, VALUE, ""),
                arguments(String.class, VALUE, VALUE, ""),
                arguments(Instant.class, VALUE, VALUE, ""),
                arguments(Object.class, VALUE, VALUE, ""),
                arguments(Timestamp.class, VALUE, VALUE, ""),
                arguments(ArrayList.class, SEQUENCE, SEQUENCE, ""),
                arguments(HashSet.class, BAG, BAG, ""),
                arguments(PriorityQueue.class, BAG, BAG, ""),
                arguments(PriorityBlockingQueue.class, BAG, BAG, ""),
                arguments(HashMap.class, MAP, MAP, ""),
                arguments(Map.entry(1, 2).getClass(), OBJECT, Map.Entry.class, "key value"),
                arguments(Pair.class, OBJECT, Pair.class, "x name"),
                arguments(Derived.class, OBJECT, Derived.class, "x y"),
                arguments(Empty.class, OBJECT, Empty.class, ""),
                arguments(Point2D.Double.class, OBJECT, Point2D.Double.class, "x y"),
                arguments(DoubleAdder.class, OBJECT, DoubleAdder.class, "value"),
                arguments(DoubleSummaryStatistics.class, OBJECT, DoubleSummaryStatistics.class, "count sum min max"),
                arguments(Random.class, UNREADABLE, UNREADABLE, ""),
                arguments(Stamped.class, UNREADABLE, UNREADABLE, ""),
                arguments(Extended.class, SEQUENCE, Extended.class, "count"),
                arguments(OneArray.class, SEQUENCE, OneArray.class, "unit weight values"),
                arguments(TwoArrays.class, SEQUENCE, TwoArrays.class, "values errors storage"),
                arguments(Table.class, BAG, BAG, "rate"),
                arguments(Chained.class, SEQUENCE, SEQUENCE, ""),
                arguments(Indexed.class, SEQUENCE, Indexed.class, "values errors"),
                arguments(Ring.class, SEQUENCE, SEQUENCE, "rate origin open values head fromIndex"),
                arguments(TwoStores.class, SEQUENCE, SEQUENCE, "samples weights"));
    }

    @ParameterizedTest
    @MethodSource("types")
    void eachTypeIsReadInItsOwnWay(Class<?> type, Layout.Shape shape, Object kind, String members) {
        Layout layout = Layout.classify(type);
        assertThat(List.of(
                        layout.shape(),
                        layout.kind(),
                        layout.members().stream().map(Member::name).collect(Collectors.joining(" "))))
                .containsExactly(shape, kind, members);
    }
}
