package dev.floatproof.internal.node;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Place;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Floats of one format with a shape, row-major. A sparse run stores some of its cells, and the others are zero. */
public final class Run implements Node {
    private final Numbers numbers;
    private final int[] shape;

    /** The cell of each stored number plus {@link #firstCell}, rising; null if every cell is stored. */
    private final @Nullable LongBuffer cells;

    private final long firstCell;

    private Run(Numbers numbers, int[] shape, @Nullable LongBuffer cells, long firstCell) {
        this.numbers = numbers;
        this.shape = shape;
        this.cells = cells;
        this.firstCell = firstCell;
    }

    /** Returns a vector. */
    public static Run of(Numbers numbers) {
        return dense(numbers, numbers.size());
    }

    /** Returns a run of at least one axis that stores every cell. */
    public static Run dense(Numbers numbers, int... shape) {
        return new Run(numbers, shape, null, 0);
    }

    /** Returns a run that stores the given cells, which must rise. */
    public static Run sparse(Numbers numbers, long[] cells, int... shape) {
        return new Run(numbers, shape, LongBuffer.wrap(cells), 0);
    }

    /** Returns the stored numbers. */
    public Numbers numbers() {
        return numbers;
    }

    /** Returns the length of each axis. The caller must not change it. */
    public int[] shape() {
        return shape;
    }

    /** Returns whether some cells may not be stored. */
    public boolean isSparse() {
        return cells != null;
    }

    /** Returns how many cells there are, stored or not. */
    public long cellCount() {
        long count = 1;
        for (int length : shape) {
            count *= length;
        }
        return count;
    }

    /** Returns the cell of a stored number. */
    public long cellOf(int index) {
        return cells == null ? index : cells.get(index) - firstCell;
    }

    /** Returns how many numbers are stored before a cell. */
    public int storedBefore(long cell) {
        if (cells == null) {
            return (int) cell;
        }
        int start = cells.arrayOffset();
        int found = Arrays.binarySearch(cells.array(), start, start + numbers.size(), cell + firstCell);
        return (found < 0 ? -found - 1 : found) - start;
    }

    /** Returns where a stored number lies, given where the run does. */
    public Place placeOf(Place run, int index) {
        Place place = run;
        long cell = cellOf(index);
        long stride = cellCount();
        for (int length : shape) {
            stride /= length;
            place = place.index((int) (cell / stride));
            cell %= stride;
        }
        return place;
    }

    /** Returns the same cells as values of a narrower format. */
    public Run standingFor(FloatFormat narrower) {
        return new Run(numbers.standingFor(narrower), shape, cells, firstCell);
    }

    /** Returns this run with the sign of every stored number flipped. */
    public Run negated() {
        return new Run(numbers.negated(), shape, cells, firstCell);
    }

    /** Returns this run with every cell stored that another of the same shape stores. */
    public Run filledOutFor(Run other) {
        if (cells == null) {
            return this;
        }
        long[] union = LongStream.concat(storedCells(), other.storedCells())
                .sorted()
                .distinct()
                .toArray();
        return sparse(valuesAt(union), union, shape);
    }

    /** Returns the rows, or the numbers of a vector. */
    @Override
    public Collection<?> elements() {
        if (shape.length > 1) {
            int[] rowShape = Arrays.copyOfRange(shape, 1, shape.length);
            return Sequence.of(shape[0], row -> row(row, rowShape)).elements();
        }
        return Sequence.of(shape[0], vector()::boxed).elements();
    }

    /** Returns every cell of a vector, zeros included. */
    public Numbers vector() {
        return cells == null ? numbers : valuesAt(LongStream.range(0, shape[0]).toArray());
    }

    private Run row(int row, int[] rowShape) {
        long stride = cellCount() / shape[0];
        int from = storedBefore(row * stride);
        int count = storedBefore((row + 1) * stride) - from;
        return new Run(
                numbers.slice(from, count),
                rowShape,
                cells == null ? null : cells.slice(from, count),
                firstCell + row * stride);
    }

    private LongStream storedCells() {
        return IntStream.range(0, numbers.size()).mapToLong(this::cellOf);
    }

    /** The wanted cells rise, and include all that are stored. */
    private Numbers valuesAt(long[] wanted) {
        boolean wide = numbers.format() == FloatFormat.BINARY64;
        double[] doubles = new double[wide ? wanted.length : 0];
        float[] floats = new float[wide ? 0 : wanted.length];
        for (int index = 0, at = 0; index < numbers.size(); index++) {
            while (wanted[at] != cellOf(index)) {
                at++;
            }
            if (wide) {
                doubles[at] = numbers.get(index);
            } else {
                floats[at] = numbers.value(index).floatValue();
            }
        }
        return (wide ? Numbers.of(doubles) : Numbers.of(floats)).standingFor(numbers.format());
    }
}
