package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Grid;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.compare.mismatch.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A vector, a matrix or a deeper array, as its innermost runs.
 *
 * @param runs the runs in order
 * @param places the place of each run
 */
public record Rows(List<Numbers> runs, List<Place> places) {
    private static final int OFFENDERS_SHOWN = 10;

    /** Returns the runs, or null unless the object is numbers all the way down. */
    public static @Nullable Rows of(@Nullable Object object) {
        Rows rows = new Rows(new ArrayList<>(), new ArrayList<>());
        return rows.collect(object, Place.ROOT) ? rows : null;
    }

    /** Returns how many numbers there are. */
    public long total() {
        return runs.stream().mapToLong(Numbers::size).sum();
    }

    private boolean collect(@Nullable Object object, Place place) {
        Numbers numbers = Numbers.viewOf(object);
        if (numbers != null) {
            runs.add(numbers);
            places.add(place);
            return true;
        }
        // A plain Object[] could hold itself.
        if (!(object instanceof Object[] array)
                || !(array.getClass().getComponentType().isArray() || array instanceof Numbers[])) {
            return false;
        }
        for (int i = 0; i < array.length; i++) {
            if (!collect(array[i], place.at(i))) {
                return false;
            }
        }
        return true;
    }

    /** A fault that a single number can have. */
    @FunctionalInterface
    public interface Fault {
        /** Returns whether a number from a run of the grid's format has it. */
        boolean isIn(Grid grid, double value);
    }

    /** Returns the numbers that have a fault, or null if none has. */
    public Mismatch.@Nullable Offenders offenders(Supplier<String> name, Fault fault) {
        List<Mismatch.Offender> first = new ArrayList<>();
        long count = 0;
        for (int row = 0; row < runs.size(); row++) {
            Numbers run = runs.get(row);
            Grid grid = Grid.of(run.format());
            for (int i = 0; i < run.size(); i++) {
                if (fault.isIn(grid, run.get(i)) && count++ < OFFENDERS_SHOWN) {
                    first.add(new Mismatch.Offender(places.get(row).at(i), run.value(i)));
                }
            }
        }
        return count == 0 ? null : new Mismatch.Offenders(name.get(), count, total(), first);
    }
}
