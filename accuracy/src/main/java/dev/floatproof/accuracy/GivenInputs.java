package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.report.Counts;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Inputs that the user listed, in ascending order. */
final class GivenInputs implements Inputs {
    private final List<Arguments> inputs;
    private final Range range;

    GivenInputs(FloatFormat format, List<Arguments> given) {
        if (given.isEmpty()) {
            throw new IllegalArgumentException("there are no inputs, so nothing would be measured");
        }
        given.forEach(at -> at.first(3).forEach(input -> requireHeld(format, input)));
        inputs = given.stream().sorted(Comparator.comparingDouble(Arguments::x)).toList();
        double[] finite = inputs.stream()
                .mapToDouble(Arguments::x)
                .filter(Double::isFinite)
                .toArray();
        range = finite.length == 0 ? new Range(format, 0, 0) : new Range(format, finite[0], finite[finite.length - 1]);
    }

    /** Returns the rows of a table with a column for each argument. */
    static List<Arguments> rowsOf(double[]... columns) {
        for (int column = 1; column < columns.length; column++) {
            if (Objects.requireNonNull(columns[column], "an array of arguments is null").length != columns[0].length) {
                throw new IllegalArgumentException("there are " + columns[0].length + " first arguments but "
                        + columns[column].length + (column == 1 ? " second" : " third") + " ones");
            }
        }
        return IntStream.range(0, columns[0].length)
                .mapToObj(row -> Arguments.of(columns.length, column -> columns[column][row]))
                .toList();
    }

    @Override
    public long batches() {
        return inputs.size();
    }

    @Override
    public int fill(long batch, Batch room) {
        room.set(0, inputs.get((int) batch));
        return 1;
    }

    @Override
    public Range range() {
        return range;
    }

    @Override
    public String describe(long count) {
        return Counts.of(count, "given input");
    }

    private static void requireHeld(FloatFormat format, double input) {
        if (!Grid.of(format).holds(input)) {
            throw new IllegalArgumentException(
                    "the input " + FloatValue.of(input) + " is not a float; write it with an f");
        }
    }
}
