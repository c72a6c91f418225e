package dev.floatproof.agent;

import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.report.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Arithmetic that writes into each new NaN the number of its origin. The mark takes the top 22 bits of the payload, which
 * survive arithmetic and a cast to float: six that tell it from a user's payload, and sixteen for the number.
 */
public final class NaNMarks {
    private static final int SHIFT = 29;
    private static final long TAG = 0b101101;
    private static final int NUMBER_BITS = 16;
    private static final long PAYLOAD = (1L << 51) - 1;

    /** Past this many at one site, further NaNs share a number and their operands are not kept. */
    private static final int MAX_PER_SITE = 16;

    private static final Map<Origin, Integer> NUMBERS = new ConcurrentHashMap<>();
    private static final List<Origin> ORIGINS = new ArrayList<>();
    private static final Map<Integer, Integer> COUNTS = new ConcurrentHashMap<>();

    private record Origin(int site, List<Number> operands) {}

    private NaNMarks() {}

    /** Adds. */
    public static double add(double a, double b, int site) {
        return function(a, b, a + b, site);
    }

    /** Subtracts. */
    public static double subtract(double a, double b, int site) {
        return function(a, b, a - b, site);
    }

    /** Multiplies. */
    public static double multiply(double a, double b, int site) {
        return function(a, b, a * b, site);
    }

    /** Divides. */
    public static double divide(double a, double b, int site) {
        return function(a, b, a / b, site);
    }

    /** Takes the remainder. */
    public static double remainder(double a, double b, int site) {
        return function(a, b, a % b, site);
    }

    /** Adds. */
    public static float add(float a, float b, int site) {
        return ofFloats(a, b, a + b, site);
    }

    /** Subtracts. */
    public static float subtract(float a, float b, int site) {
        return ofFloats(a, b, a - b, site);
    }

    /** Multiplies. */
    public static float multiply(float a, float b, int site) {
        return ofFloats(a, b, a * b, site);
    }

    /** Divides. */
    public static float divide(float a, float b, int site) {
        return ofFloats(a, b, a / b, site);
    }

    /** Takes the remainder. */
    public static float remainder(float a, float b, int site) {
        return ofFloats(a, b, a % b, site);
    }

    /** Marks a NaN that is written in the code. */
    public static double constant(double nan, int site) {
        return marked(nan, site, List.of());
    }

    /** Marks a NaN that is written in the code. */
    public static float constant(float nan, int site) {
        return (float) marked(nan, site, List.of());
    }

    /** Marks the result of a function of one argument, if it is a new NaN. */
    public static double function(double x, double result, int site) {
        return Double.isNaN(result) ? nanOf(x, result, site) : result;
    }

    /** Marks the result of a function of two arguments, if it is a new NaN. */
    public static double function(double a, double b, double result, int site) {
        return Double.isNaN(result) ? nanOf(a, b, result, site) : result;
    }

    static boolean isMarked(long bits) {
        return originOf(bits) != null;
    }

    /** Returns where a NaN was made, in words, or null if it has no mark. */
    static @Nullable String describe(long bits) {
        Origin origin = originOf(bits);
        if (origin == null) {
            return null;
        }
        Site site = Site.get(origin.site);
        String operation = site.detail().toString();
        List<String> operands = origin.operands.stream()
                .map(operand -> Values.text(Objects.requireNonNull(Scalars.valueOf(operand))))
                .toList();
        String made = operation.length() == 1
                ? operands.isEmpty() ? "the operator " + operation : String.join(" " + operation + " ", operands)
                : operands.isEmpty() ? operation : operation + "(" + String.join(", ", operands) + ")";
        return made + " at " + site.frame();
    }

    private static float ofFloats(float a, float b, float result, int site) {
        return Float.isNaN(result) ? nanOf(a, b, result, site) : result;
    }

    // The work on a NaN is kept apart, so that the test for one is small enough to be inlined everywhere.
    private static double nanOf(double x, double result, int site) {
        return Double.isNaN(x) ? passedOn(x, result) : marked(result, site, List.of(x));
    }

    private static double nanOf(double a, double b, double result, int site) {
        return Double.isNaN(a) || Double.isNaN(b)
                ? passedOn(Double.isNaN(a) ? a : b, result)
                : marked(result, site, List.of(a, b));
    }

    private static float nanOf(float a, float b, float result, int site) {
        return (float)
                (Float.isNaN(a) || Float.isNaN(b)
                        ? passedOn(Float.isNaN(a) ? a : b, result)
                        : marked(result, site, List.of(a, b)));
    }

    /** Some functions answer a NaN with Java's own, which would lose the mark. */
    private static double passedOn(double operand, double result) {
        long bits = Double.doubleToRawLongBits(result);
        long mark = Double.doubleToRawLongBits(operand) & PAYLOAD;
        return (bits & PAYLOAD) == 0 && mark >>> (SHIFT + NUMBER_BITS) == TAG
                ? Double.longBitsToDouble(bits | mark)
                : result;
    }

    private static double marked(double nan, int site, List<Number> operands) {
        long bits = Double.doubleToRawLongBits(nan);
        Integer number = NUMBERS.get(new Origin(site, operands));
        if (number == null) {
            number = register(new Origin(site, COUNTS.getOrDefault(site, 0) < MAX_PER_SITE ? operands : List.of()));
        }
        return number >= 1 << NUMBER_BITS || (bits & PAYLOAD) != 0
                ? nan
                : Double.longBitsToDouble(bits | (((TAG << NUMBER_BITS) | number) << SHIFT));
    }

    private static int register(Origin origin) {
        return NUMBERS.computeIfAbsent(origin, added -> {
            synchronized (ORIGINS) {
                COUNTS.merge(added.site, 1, Integer::sum);
                ORIGINS.add(added);
                return ORIGINS.size() - 1;
            }
        });
    }

    private static @Nullable Origin originOf(long bits) {
        long payload = bits & PAYLOAD;
        int number = (int) (payload >>> SHIFT) & ((1 << NUMBER_BITS) - 1);
        synchronized (ORIGINS) {
            return payload == ((TAG << NUMBER_BITS) | number) << SHIFT && number < ORIGINS.size()
                    ? ORIGINS.get(number)
                    : null;
        }
    }
}
