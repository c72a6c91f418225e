package dev.floatproof.compare.check;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.bulk.Norms;
import dev.floatproof.compare.bulk.PatternFinder;
import dev.floatproof.compare.bulk.Rows;
import dev.floatproof.compare.bulk.Scanner;
import dev.floatproof.compare.bulk.ShortRuns;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.graph.Walk;
import dev.floatproof.compare.mismatch.BulkMismatch;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.compare.mismatch.Excerpts;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.compare.mismatch.ScalarMismatch;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One array or structure against another. */
final class Comparison extends Check {
    enum Mode {
        IN_ORDER,
        ANY_ORDER,
        NORM
    }

    private final Object expected;
    private final Criterion criterion;
    private final PathRules paths;
    private final Mode mode;

    Comparison(@Nullable Object expected, Criterion criterion, Mode mode) {
        this(expected, criterion, PathRules.paths(), mode);
    }

    private Comparison(@Nullable Object expected, Criterion criterion, PathRules paths, Mode mode) {
        this.expected = Objects.requireNonNull(expected, "expected is null");
        this.criterion = criterion;
        this.paths = Objects.requireNonNull(paths, "paths is null");
        this.mode = mode;
    }

    @Override
    public String goal() {
        FloatValue scalar = Scalars.valueOf(expected);
        if (scalar != null) {
            return "a number " + criterion.describe() + " " + scalar
                    + (criterion instanceof Criterion.SameBits ? " (" + scalar.toBitsString() + ")" : "");
        }
        return "numbers " + criterion.describe() + " those in " + Excerpts.kindOf(expected)
                + switch (mode) {
                    case IN_ORDER -> "";
                    case ANY_ORDER -> ", in any order";
                    case NORM -> ", in norm";
                };
    }

    @Override
    public Check under(PathRules rules) {
        return mode == Mode.NORM ? super.under(rules) : new Comparison(expected, criterion, rules, mode);
    }

    @Override
    Check withExpectedIn(FloatFormat format) {
        if (!InFormat.isBits(expected)) {
            if (!(criterion instanceof Criterion.SameBits)) {
                Numbers vector = Numbers.vectorOf(expected);
                return vector == null ? this : new Comparison(vector, criterion, paths, mode);
            }
            if (ValueChecks.exactlyRepresentableIn(format).against(expected) != null) {
                throw new IllegalArgumentException(
                        "expected is not exactly representable in " + format.describe() + ", so it has no bits there");
            }
        }
        return new Comparison(InFormat.view(expected, format), criterion, paths, mode);
    }

    @Override
    @Nullable
    Mismatch judge(Object actual) {
        if (mode == Mode.NORM) {
            return judgeNorm(actual);
        }
        if (mode == Mode.IN_ORDER && paths.rules().isEmpty() && isPassingVector(actual)) {
            return null;
        }
        FloatValue reference = Scalars.valueOf(expected);
        FloatValue scalar = Scalars.valueOf(actual);
        if (reference != null && scalar != null && paths.rules().isEmpty() && criterion instanceof Criterion.SameBits) {
            return scalar.equals(reference) ? null : new ScalarMismatch(scalar, reference, criterion);
        }
        if (InFormat.isBits(actual) && actual.getClass().isArray()) {
            throw new IllegalArgumentException(Excerpts.kindOf(actual)
                    + " holds no floating-point numbers; to compare bit patterns, name their format");
        }
        BulkMismatch mismatch = Walk.compare(actual, expected, criterion, paths, mode == Mode.ANY_ORDER);
        if (mismatch == null) {
            return null;
        }
        Optional<BulkMismatch.Site> root = mismatch.numbers()
                .map(BulkMismatch.Statistics::first)
                .filter(site -> site.place().isRoot());
        if (root.isPresent()) {
            return root.get().pair();
        }
        return mode == Mode.IN_ORDER && paths.rules().isEmpty()
                ? mismatch.with(PatternFinder.find(actual, expected, criterion, mismatch))
                : mismatch;
    }

    /** The commonest case needs no walk, which would cost more than a short vector does, and many classes to load. */
    private boolean isPassingVector(Object actual) {
        if (ShortRuns.pass(actual, expected, criterion)) {
            return true;
        }
        if (actual.getClass() != expected.getClass() || !(actual instanceof double[] || actual instanceof float[])) {
            return false;
        }
        Numbers first = Numbers.of(actual, "actual");
        Numbers second = Numbers.of(expected, "expected");
        int size = first.size();
        return size == second.size()
                && new Scanner().firstFailure(first, second, criterion.forFormat(first.format()), 0, size) == size;
    }

    private @Nullable Mismatch judgeNorm(Object actual) {
        Rows reference = Rows.of(expected);
        if (reference == null) {
            throw new IllegalArgumentException(
                    "a norm needs a vector or a matrix with no null row, but expected is " + Excerpts.kindOf(expected));
        }
        Mismatch shape = Walk.compareShapes(actual, expected);
        if (shape != null) {
            return shape;
        }
        Rows rows = Rows.of(actual);
        return rows == null
                ? wrong(actual)
                : Norms.compare(rows, reference, criterion.limit().orElseThrow());
    }
}
