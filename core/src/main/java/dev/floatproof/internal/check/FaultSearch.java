package dev.floatproof.internal.check;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.External;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.walk.Traversal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * No float in a value has a fault.
 *
 * @param fault what an offender is, such as {@code not finite}
 * @param sound what a single number should be
 */
record FaultSearch(Supplier<String> fault, Supplier<String> sound, Test test, Predicate<FloatValue> isFaulty)
        implements Requirement {
    private static final int OFFENDERS_SHOWN = 10;

    /** The same as {@code isFaulty}, for a number of the grid's format in a run, without allocating. */
    interface Test {
        boolean isFaulty(Grid grid, double value);
    }

    static FaultSearch forValuesNotIn(FloatFormat format) {
        Grid target = Grid.of(format.width() > Double.SIZE ? FloatFormat.BINARY64 : format);
        return new FaultSearch(
                () -> "not exactly representable in " + format.describe(),
                () -> "a value exactly representable in " + format.describe(),
                (grid, value) -> !target.holds(value),
                value -> !value.isNaN()
                        && !value.format().round(format.round(value)).equals(value));
    }

    @Override
    public String goal() {
        return sound.get() + " throughout";
    }

    @Override
    public @Nullable Mismatch judge(Object actual, Options options) {
        options.refusePaths(rule -> rule.tolerance() == null, this);
        Comparison.refuseBarePatterns(actual, options);
        Findings findings = new Findings();
        findings.holes = actual instanceof External ? new MissingNumbers(test.isFaulty(Grid.DOUBLE, Double.NaN)) : null;
        Traversal.visit(actual, options.actualReader(), options.rules().paths(), findings)
                .run();
        if (findings.nullCell != null) {
            return new Mismatch.WrongActual(goal(), "null at " + findings.nullCell);
        }
        Optional<String> hole = findings.holes == null ? Optional.empty() : findings.holes.first();
        if (hole.isPresent() && findings.count == 0) {
            return new Mismatch.WrongActual(goal(), hole.get());
        }
        // An empty array is all finite, but a file with no numbers is more likely the wrong file.
        return findings.total == 0 && (!findings.hasEmptyCollection || actual instanceof External)
                ? new Mismatch.WrongActual(goal(), Excerpts.kindOf(actual) + " with no float or double to check")
                : findings.mismatch();
    }

    /** Returns the floats that have the fault, and says nothing of a value that has no floats. */
    @Nullable
    Mismatch find(Object value, Reader reader, Options options) {
        Findings findings = new Findings();
        findings.patternFormat = options.format();
        Node root = reader.isFlat(value) ? reader.read(value) : null;
        if (root instanceof Node.Scalar scalar && scalar.isFloat()) {
            findings.scalar(scalar.number(), Place.ROOT);
        } else {
            var _ = Traversal.visit(value, reader, options.rules().paths(), findings);
        }
        return findings.mismatch();
    }

    private final class Findings implements Traversal.Visitor {
        private final List<Mismatch.Offender> first = new ArrayList<>(0);
        private long count;
        private long total;
        private boolean hasEmptyCollection;
        private @Nullable Place nullCell;
        private @Nullable MissingNumbers holes;
        private @Nullable Place lastNullElement;
        private @Nullable Place lastArrayOfFloats;

        /** Numbers that are stored in this format need no look. */
        private @Nullable FloatFormat patternFormat;

        @Override
        public void scalar(Object number, Place place) {
            total++;
            noteFloatsAt(place);
            if (holes != null) {
                holes.addFloat(place);
            }
            FloatFormat format = Scalars.formatOf(number);
            boolean faulty = format != patternFormat
                    && (number instanceof FloatValue value
                            ? isFaulty.test(value)
                            : test.isFaulty(Grid.of(format), Scalars.widen(number)));
            if (faulty && count++ < OFFENDERS_SHOWN) {
                first.add(new Mismatch.Offender(place, Objects.requireNonNull(Scalars.valueOf(number))));
            }
        }

        @Override
        public void cells(Run run, long from, long to, Place place) {
            total += to - from;
            noteFloatsAt(place);
            if (holes != null) {
                holes.addFloats(place, from, to);
            }
            Numbers numbers = run.numbers();
            Grid grid = Grid.of(numbers.format());
            int end = numbers.format() == patternFormat ? 0 : run.storedBefore(to);
            for (int i = run.storedBefore(from); i < end; i++) {
                if (test.isFaulty(grid, numbers.get(i)) && count++ < OFFENDERS_SHOWN) {
                    first.add(new Mismatch.Offender(run.placeOf(place, i), numbers.value(i)));
                }
            }
        }

        /** Outside a document, a null field is no number, but a null cell or row of an array stands where a number should. */
        @Override
        public void nothing(Place place, boolean isCollection) {
            hasEmptyCollection |= isCollection;
            if (isCollection) {
                return;
            }
            if (holes != null) {
                holes.addOther(null, place);
            } else if (nullCell == null && place.isCell()) {
                nullCell = place;
            } else if (place.isElement()) {
                lastNullElement = place;
                noteNullAmongFloats();
            }
        }

        private void noteFloatsAt(Place place) {
            if (place.isElement()) {
                lastArrayOfFloats = place.lastNamed();
                noteNullAmongFloats();
            }
        }

        /** An array in a field may be one of names, so a null in it counts only beside floats. */
        private void noteNullAmongFloats() {
            if (nullCell == null
                    && lastNullElement != null
                    && lastNullElement.lastNamed().equals(lastArrayOfFloats)) {
                nullCell = lastNullElement;
            }
        }

        @Override
        public void text(String text, Place place) {
            if (holes != null && !place.isInKey()) {
                holes.addOther(text, place);
            }
        }

        @Nullable
        Mismatch mismatch() {
            if (count == 0) {
                return null;
            }
            return first.getFirst().place().isRoot()
                    ? new Mismatch.MissingTrait(sound.get(), first.getFirst().value())
                    : new Mismatch.Offenders(fault.get(), count, total, first);
        }
    }
}
