package dev.floatproof.compare.check;

import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.exact.PatternTables;
import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.Excerpts;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Runs a check on a value as one of a narrower format. A value that the format does not hold fails; none is rounded. */
final class InFormat extends Check {
    private final Check check;
    private final FloatFormat format;

    InFormat(Check check, FloatFormat format) {
        this.check = check.withExpectedIn(format);
        this.format = format;
    }

    @Override
    public String goal() {
        return check.goal() + " in " + format.describe();
    }

    @Override
    @Nullable
    Mismatch judge(Object actual) {
        if (isBits(actual)) {
            return check.against(view(actual, format));
        }
        Mismatch unheld = ValueChecks.exactlyRepresentableIn(format).against(actual);
        if (unheld != null) {
            return unheld;
        }
        Object view = view(actual, format);
        return view instanceof FloatValue nan && nan.format() != format
                ? check.judgeUnfitNaN(nan, format)
                : check.against(view);
    }

    static boolean isBits(Object value) {
        Class<?> element = value.getClass();
        while (element.isArray()) {
            element = element.getComponentType();
        }
        return element == short.class
                || element == byte.class
                || value instanceof Short
                || value instanceof Byte
                || value instanceof Integer
                || value instanceof Long;
    }

    /** Views bit patterns, or numbers that the format holds, as values of that format. */
    static Object view(Object value, FloatFormat format) {
        if (value instanceof short[] patterns) {
            return Numbers.ofBits(patterns, format);
        }
        if (value instanceof byte[] patterns) {
            return Numbers.ofBits(patterns, format);
        }
        Numbers vector = Numbers.vectorOf(value);
        if (vector != null) {
            return vector.standingFor(narrower(format, vector.format()));
        }
        if (value instanceof Object[] rows) {
            Object[] views = Arrays.stream(rows)
                    .map(row -> row == null ? null : view(row, format))
                    .toArray();
            boolean matrix = Arrays.stream(views).allMatch(row -> row == null || row instanceof Numbers);
            return matrix ? Arrays.copyOf(views, views.length, Numbers[].class) : views;
        }
        if (isBits(value)) {
            if (value instanceof Short || value instanceof Byte) {
                PatternTables.requireWidth(format, value instanceof Short ? Short.SIZE : Byte.SIZE);
            }
            return format.fromBits(((Number) value).longValue());
        }
        FloatValue scalar = Scalars.valueOf(value);
        if (scalar == null) {
            throw new IllegalArgumentException(
                    "a value in a format must be a number, a vector or a matrix, but was " + Excerpts.kindOf(value));
        }
        return Scalars.narrow(scalar, narrower(format, scalar.format()));
    }

    private static FloatFormat narrower(FloatFormat format, FloatFormat holder) {
        if (format.width() > holder.width()) {
            throw new IllegalArgumentException(
                    "a " + holder.describe() + " cannot stand for the wider " + format.describe());
        }
        return format;
    }
}
