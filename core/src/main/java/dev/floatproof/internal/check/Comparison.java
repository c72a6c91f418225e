package dev.floatproof.internal.check;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.External;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.MixedPair;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.pattern.PatternFinder;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.report.AgentHooks;
import dev.floatproof.internal.scan.Scanner;
import dev.floatproof.internal.walk.Walk;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One number, array or structure against another, number by number. */
record Comparison(Object expected, Criterion criterion, boolean anyOrder) implements Requirement {
    @Override
    public String goal() {
        return goalFor(expected, criterion) + (anyOrder ? ", in any order" : "");
    }

    static String goalFor(Object expected, Criterion criterion) {
        FloatValue scalar = Scalars.valueOf(expected);
        if (scalar == null && !(expected instanceof Number && Reader.PLAIN.isFlat(expected))) {
            return "numbers " + criterion.describe() + " those in "
                    + (expected instanceof External ? Excerpts.ascii(expected.toString()) : Excerpts.kindOf(expected));
        }
        return "a number " + criterion.describe() + " " + Excerpts.of(expected)
                + (scalar != null && criterion instanceof Criterion.SameBits ? " (" + scalar.toBitsString() + ")" : "");
    }

    static boolean holdsPatterns(Object value) {
        Class<?> element = value.getClass();
        while (element.isArray()) {
            element = element.getComponentType();
        }
        return element == short.class || element == byte.class || value instanceof Short || value instanceof Byte;
    }

    static void refuseBarePatterns(Object actual, Options options) {
        if (actual.getClass().isArray()
                && holdsPatterns(actual)
                && options.format() == null
                && options.rules().views().isEmpty()) {
            throw new IllegalArgumentException(Excerpts.kindOf(actual)
                    + " holds no floating-point numbers; to compare bit patterns, name their format");
        }
    }

    @Override
    public @Nullable Mismatch judge(Object actual, Options options) {
        if (anyOrder || !options.isEmpty()) {
            return judgeInFull(actual, options);
        }
        Mismatch mismatch =
                Scanner.countIfShortAndClose(actual, expected, criterion) > 0 ? null : judgePlainly(actual, options);
        if (mismatch == null && criterion instanceof Criterion.Within within && isPlain(expected) && isPlain(actual)) {
            AgentHooks.passed(expected, actual, within.tolerance());
        }
        return mismatch;
    }

    /** Only the walk can describe a tensor or a document, and the agent's own copy of the reader cannot read one. */
    private static boolean isPlain(Object value) {
        return !(value instanceof External || value instanceof Node);
    }

    /** The commonest cases need no reader and no walk, which have many classes to load. */
    private @Nullable Mismatch judgePlainly(Object actual, Options options) {
        if ((actual instanceof double[] || actual instanceof float[]) && actual.getClass() == expected.getClass()) {
            return !(criterion instanceof Criterion.Outside)
                            && new Scanner().areCloseArrays(actual, expected, criterion)
                    ? null
                    : walk(actual, options);
        }
        return Scalars.isScalar(actual) && Scalars.isScalar(expected)
                ? judgeScalars(actual, expected, null)
                : judgeInFull(actual, options);
    }

    private @Nullable Mismatch judgeInFull(Object actual, Options options) {
        refuseBarePatterns(actual, options);
        Reader first = options.actualReader();
        Reader second = expectedReader(options);
        if (!anyOrder && options.rules().paths().isEmpty() && second.isFlat(expected) && first.isFlat(actual)) {
            // Single numbers and vectors need no walk.
            Node a = first.read(actual);
            Node e = second.read(expected);
            if (a instanceof Node.Scalar x
                    && e instanceof Node.Scalar y
                    && (x.isFloat() || y.isFloat())
                    && (x.isFloat() == y.isFloat() || !(criterion instanceof Criterion.SameBits))) {
                if (options.format() != null && !(actual instanceof Double || actual instanceof Float)) {
                    MixedPair.refuseIntegerBeside(options.format(), y.number());
                }
                return judgeScalars(x.number(), y.number(), options.format());
            }
            if (a instanceof Run x && e instanceof Run y && arePassingVectors(x, y)) {
                return null;
            }
        }
        if (isPlain(actual)
                && second.isFlat(expected)
                && second.read(expected) instanceof Node.Scalar
                && !(first.read(actual) instanceof Node.Scalar)) {
            return wrong(actual);
        }
        return walk(actual, options);
    }

    private @Nullable Mismatch judgeScalars(Object actual, Object reference, @Nullable FloatFormat format) {
        // To a tolerance, a NaN whose payload does not fit the format is as good as any other.
        Object number =
                format != null && actual instanceof FloatValue value && !(criterion instanceof Criterion.SameBits)
                        ? format.round(value)
                        : actual;
        return criterion.accepts(number, reference) ? null : ScalarMismatch.of(number, reference, criterion);
    }

    private boolean arePassingVectors(Run actual, Run reference) {
        Numbers a = actual.numbers();
        Numbers e = reference.numbers();
        return Arrays.equals(actual.shape(), reference.shape())
                && !actual.isSparse()
                && !reference.isSparse()
                && (a.format() == e.format() || !(criterion instanceof Criterion.SameBits))
                && new Scanner().firstFailure(a, e, criterion.forFormat(a.format()), 0, a.size()) == a.size();
    }

    private @Nullable Mismatch walk(Object actual, Options options) {
        Walk walk = walkFor(options);
        BulkMismatch mismatch = run(walk, actual, options);
        if (criterion instanceof Criterion.Outside && walk.compared() != 1) {
            return wrong(actual);
        }
        if (mismatch == null || atRoot(mismatch) instanceof ScalarMismatch) {
            return atRoot(mismatch);
        }
        // Numbers that were paired in any order have no places to relate.
        boolean inOrder = !anyOrder && mismatch.patterns().isEmpty();
        return mismatch.with(
                inOrder
                        ? new PatternFinder(
                                        actual,
                                        expected,
                                        options.actualReader(),
                                        expectedReader(options),
                                        options.rules().paths())
                                .find(mismatch, criterion)
                        : mismatch.patterns(),
                criterion instanceof Criterion.Equal
                        ? Optional.empty()
                        : Remedies.find(this, actual, options, mismatch));
    }

    /** Returns the pair alone if the compared objects were themselves two numbers. */
    static @Nullable Mismatch atRoot(@Nullable BulkMismatch mismatch) {
        BulkMismatch.Site site = mismatch == null
                ? null
                : mismatch.numbers().map(BulkMismatch.Statistics::first).orElse(null);
        return mismatch != null
                        && site != null
                        && site.place().isRoot()
                        && mismatch.compared() == 1
                        && mismatch.differenceCount() == 0
                ? site.pair()
                : mismatch;
    }

    Walk walkFor(Options options) {
        return new Walk(options.actualReader(), expectedReader(options), null);
    }

    @Nullable
    BulkMismatch run(Walk walk, Object actual, Options options) {
        return walk.compare(actual, expected, criterion, options.rules().paths(), anyOrder);
    }

    /** Expected floats stay as fine as they are, unless their bits in the format are what is wanted. */
    private Reader expectedReader(Options options) {
        FloatFormat format = options.format();
        if (format == null || !(criterion instanceof Criterion.SameBits)) {
            return options.expectedReader();
        }
        if (FaultSearch.forValuesNotIn(format).find(expected, options.expectedReader(), options) != null) {
            throw new IllegalArgumentException(
                    "expected is not exactly representable in " + format.describe() + ", so it has no bits there");
        }
        return options.actualReader();
    }
}
