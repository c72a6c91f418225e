package dev.floatproof.benchmarks.bugs;

import static java.lang.Math.*;

import dev.floatproof.compare.ExactSum;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The set of bugs. Model-written, after kinds of mistake that are common in numeric code. */
@SuppressWarnings({"IdentityBinaryExpression", "SelfComparison"}) // they are the bugs
final class Bugs {
    private static final Tolerance CLOSE = Tolerance.relative(1e-9).orAbsolute(Double.MIN_NORMAL);

    private Bugs() {}

    static List<Bug> all() {
        return Stream.of(ofOne(), ofTwo(), ofThree(), ofArrays())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Bug> ofOne() {
        return List.of(
                new Bug(
                        "abs keeps -0.0",
                        1,
                        v -> v[0] < 0 ? -v[0] : v[0],
                        v -> abs(v[0]),
                        (v, r) -> Double.isNaN(v[0]) || 1 / r >= 0),
                new Bug(
                        "round as floor(x + 0.5), small",
                        1,
                        v -> floor(v[0] + 0.5),
                        v -> rint(v[0]),
                        (v, r) -> !(abs(v[0]) < 1e6) || (r - 0.5 <= v[0] && v[0] <= r + 0.5)),
                new Bug(
                        "round as floor(x + 0.5), odd integers",
                        1,
                        v -> floor(v[0] + 0.5),
                        v -> rint(v[0]),
                        (v, r) -> v[0] != rint(v[0]) || r == v[0]),
                new Bug(
                        "truncation through long",
                        1,
                        v -> (double) (long) v[0],
                        v -> v[0] - v[0] % 1,
                        (v, r) -> !finite(v) || abs(v[0] - r) < 1),
                new Bug(
                        "fits-in-long test accepts 2^63",
                        1,
                        v -> v[0] >= -0x1p63 && v[0] <= 0x1p63 ? 1 : 0,
                        v -> v[0] >= -0x1p63 && v[0] < 0x1p63 ? 1 : 0,
                        (v, r) -> r == 0 || new BigDecimal(v[0]).toBigInteger().bitLength() < 64),
                new Bug(
                        "magnitude through int",
                        1,
                        v -> abs((int) v[0]),
                        v -> floor(abs(v[0])),
                        (v, r) -> !(abs(v[0]) <= 0x1p31) || r >= 0),
                new Bug(
                        "angle wraps to 360",
                        1,
                        v -> v[0] % 360 < 0 ? v[0] % 360 + 360 : v[0] % 360,
                        v -> (v[0] % 360 + 360) % 360,
                        (v, r) -> !finite(v) || (r >= 0 && r < 360)),
                new Bug(
                        "sigmoid overflows",
                        1,
                        v -> exp(v[0]) / (1 + exp(v[0])),
                        v -> 1 / (1 + exp(-v[0])),
                        (v, r) -> Double.isNaN(v[0]) || (r >= 0 && r <= 1)),
                new Bug(
                        "exp(x) - 1 cancels",
                        1,
                        v -> exp(v[0]) - 1,
                        v -> expm1(v[0]),
                        (v, r) -> !(abs(v[0]) < 1) || CLOSE.accepts(r, StrictMath.expm1(v[0]))),
                new Bug(
                        "cents are truncated",
                        1,
                        v -> floor(v[0] * 100),
                        v -> rint(v[0] * 100),
                        (v, r) -> !(v[0] > 0 && v[0] < 1e9) || rint(v[0] * 100) / 100 != v[0] || r / 100 == v[0]),
                new Bug(
                        "digit count by log10",
                        1,
                        v -> floor(log10(v[0])),
                        v -> v[0] >= 1 && finite(v)
                                ? new BigDecimal(v[0]).toBigInteger().toString().length() - 1
                                : 0,
                        (v, r) -> !(v[0] >= 1 && v[0] < 1e15) || (pow(10, r) <= v[0] && v[0] < pow(10, r + 1))),
                new Bug(
                        "exponent of a subnormal",
                        1,
                        v -> getExponent(v[0]),
                        v -> abs(v[0]) < 1 ? getExponent(v[0] * 0x1p60) - 60 : getExponent(v[0]),
                        (v, r) -> !finite(v) || v[0] == 0 || scalb(1.0, (int) r) <= abs(v[0])),
                new Bug(
                        "codec loses NaN payloads",
                        1,
                        v -> Double.longBitsToDouble(Double.doubleToLongBits(v[0])),
                        v -> v[0],
                        (v, r) -> Double.doubleToRawLongBits(r) == Double.doubleToRawLongBits(v[0])),
                new Bug(
                        "half range check misses the last ULP",
                        1,
                        v -> abs(v[0]) < 65536 ? 1 : 0,
                        v -> abs(v[0]) < 65520 ? 1 : 0,
                        (v, r) -> r == 0 || FloatFormat.BINARY16.round(v[0]).isFinite()),
                new Bug(
                        "double rounding through float",
                        1,
                        v -> FloatFormat.BINARY16.round((float) v[0]).doubleValue(),
                        v -> FloatFormat.BINARY16.round(v[0]).doubleValue(),
                        (v, r) -> !finite(v)
                                || r
                                        == FloatFormat.BINARY16
                                                .round(new BigDecimal(v[0]))
                                                .doubleValue()),
                new Bug(
                        "half angle by 1 + cos",
                        1,
                        v -> sin(v[0]) / (1 + cos(v[0])),
                        v -> tan(v[0] / 2),
                        (v, r) -> !finite(v) || Double.isFinite(r)));
    }

    private static List<Bug> ofTwo() {
        return List.of(
                new Bug(
                        "midpoint overflows",
                        2,
                        v -> (v[0] + v[1]) / 2,
                        v -> midpoint(v[0], v[1]),
                        (v, r) -> !finite(v) || between(r, v[0], v[1])),
                new Bug(
                        "midpoint underflows",
                        2,
                        v -> v[0] / 2 + v[1] / 2,
                        v -> midpoint(v[0], v[1]),
                        (v, r) -> !finite(v) || between(r, v[0], v[1])),
                new Bug(
                        "bisection stalls on neighbours",
                        2,
                        v -> v[0] < v[1] ? 1 : 0,
                        v -> nextUp(v[0]) < v[1] ? 1 : 0,
                        (v, r) ->
                                r == 0 || !finite(v) || (midpoint(v[0], v[1]) != v[0] && midpoint(v[0], v[1]) != v[1])),
                new Bug(
                        "hypot underflows",
                        2,
                        v -> sqrt(v[0] * v[0] + v[1] * v[1]),
                        v -> hypot(v[0], v[1]),
                        (v, r) -> !finite(v) || v[0] == 0 || r > 0),
                new Bug(
                        "same sign by product",
                        2,
                        v -> v[0] * v[1] > 0 ? 1 : 0,
                        v -> signum(v[0]) * signum(v[1]) > 0 ? 1 : 0,
                        (v, r) -> !(v[0] > 0 && v[1] > 0) || r == 1),
                new Bug(
                        "max of two zeros",
                        2,
                        v -> v[0] >= v[1] ? v[0] : v[1],
                        v -> max(v[0], v[1]),
                        (v, r) -> Double.isNaN(v[0] + v[1]) || Double.compare(r, v[1]) >= 0),
                new Bug(
                        "equal infinities are not near",
                        2,
                        v -> abs(v[0] - v[1]) < 1e-9 ? 1 : 0,
                        v -> v[0] == v[1] || abs(v[0] - v[1]) < 1e-9 ? 1 : 0,
                        (v, r) -> v[0] != v[1] || r == 1),
                new Bug(
                        "relative difference of opposites",
                        2,
                        v -> abs(v[0] - v[1]) / abs(v[0] + v[1]),
                        v -> abs(v[0] - v[1]) / (abs(v[0]) + abs(v[1])),
                        (v, r) -> !ordinary(v) || Double.isFinite(r)),
                new Bug(
                        "difference of squares cancels",
                        2,
                        v -> v[0] * v[0] - v[1] * v[1],
                        v -> (v[0] - v[1]) * (v[0] + v[1]),
                        (v, r) -> !ordinary(v)
                                || CLOSE.accepts(
                                        r,
                                        ExactSum.ofProducts(v, new double[] {v[0], -v[1]})
                                                .doubleValue())),
                new Bug(
                        "floor of a rounded quotient",
                        2,
                        v -> floor(v[0] / v[1]),
                        v -> rint((v[0] - v[0] % v[1]) / v[1]),
                        (v, r) -> !ordinary(v) || min(v[0], v[1]) < 0 || v[0] / v[1] > 1e6 || fma(-r, v[1], v[0]) >= 0),
                new Bug(
                        "a step that does not advance",
                        2,
                        v -> v[0] + v[1],
                        v -> max(v[0] + v[1], nextUp(v[0])),
                        (v, r) -> !ordinary(v) || v[1] < 0 || r > v[0]));
    }

    private static List<Bug> ofThree() {
        return List.of(
                new Bug(
                        "clamp lets NaN through",
                        3,
                        v -> v[0] < v[1] ? v[1] : v[0] > v[2] ? v[2] : v[0],
                        v -> v[0] > v[2] ? v[2] : v[0] >= v[1] ? v[0] : v[1],
                        (v, r) -> !(v[1] <= v[2]) || between(r, v[1], v[2])),
                new Bug(
                        "lerp misses its end",
                        3,
                        v -> v[0] + v[2] * (v[1] - v[0]),
                        v -> v[2] == 1 ? v[1] : v[0] + v[2] * (v[1] - v[0]),
                        (v, r) -> !ordinary(v) || v[2] != 1 || r == v[1]),
                new Bug(
                        "lerp leaves equal ends",
                        3,
                        v -> (1 - v[2]) * v[0] + v[2] * v[1],
                        v -> v[0] + v[2] * (v[1] - v[0]),
                        (v, r) -> !finite(v) || v[0] != v[1] || !between(v[2], 0, 1) || r == v[0]),
                new Bug(
                        "bucket index reaches the count",
                        3,
                        v -> floor((v[0] - v[1]) / (v[2] - v[1]) * 10),
                        v -> min(9, floor((v[0] - v[1]) / (v[2] - v[1]) * 10)),
                        (v, r) -> !ordinary(v) || !(v[1] <= v[0] && v[0] < v[2]) || r < 10),
                new Bug(
                        "quadratic root cancels",
                        3,
                        v -> (-v[1] + sqrt(v[1] * v[1] - 4 * v[0] * v[2])) / (2 * v[0]),
                        v -> -2 * v[2] / (v[1] + sqrt(v[1] * v[1] - 4 * v[0] * v[2])),
                        (v, r) -> !ordinary(v) || v[1] < 0 || r != 0),
                new Bug(
                        "tolerant comparator is intransitive",
                        3,
                        v -> order(v, 1e-9),
                        v -> order(v, 0),
                        (v, r) -> !finite(v) || r == 1));
    }

    private static List<Bug> ofArrays() {
        return List.of(
                new Bug(
                        "max starts at MIN_VALUE",
                        Bug.ARRAY,
                        v -> Arrays.stream(v).reduce(Double.MIN_VALUE, Math::max),
                        v -> Arrays.stream(v).reduce(Double.NEGATIVE_INFINITY, Math::max),
                        (v, r) -> v.length < 3 || !finite(v) || Arrays.stream(v).anyMatch(x -> x == r)),
                new Bug(
                        "sum loses a small term",
                        Bug.ARRAY,
                        Bugs::sum,
                        v -> finite(v) ? ExactSum.of(v).doubleValue() : 0,
                        (v, r) -> !ordinary(v) || r != 0 || ExactSum.of(v).signum() == 0),
                new Bug(
                        "mean leaves the range",
                        Bug.ARRAY,
                        v -> sum(v) / v.length,
                        v -> max(least(v), min(greatest(v), sum(v) / v.length)),
                        (v, r) -> v.length == 0 || !ordinary(v) || between(r, least(v), greatest(v))),
                new Bug(
                        "variance goes negative",
                        Bug.ARRAY,
                        v -> sum(Arrays.stream(v).map(x -> x * x).toArray()) / v.length - pow(sum(v) / v.length, 2),
                        v -> sum(Arrays.stream(v)
                                        .map(x -> pow(x - sum(v) / v.length, 2))
                                        .toArray())
                                / v.length,
                        (v, r) -> v.length == 0 || !ordinary(v) || r >= 0),
                new Bug(
                        "softmax underflows",
                        Bug.ARRAY,
                        v -> sum(Arrays.stream(v).map(Math::exp).toArray()),
                        v -> sum(Arrays.stream(v).map(x -> exp(x - greatest(v))).toArray()),
                        (v, r) -> v.length < 2 || !ordinary(v) || r > 0),
                new Bug(
                        "weights cancel to zero",
                        Bug.ARRAY,
                        v -> 1 / sum(v),
                        v -> 1 / sum(Arrays.stream(v).map(Math::abs).toArray()),
                        (v, r) -> v.length == 0 || !ordinary(v) || Double.isFinite(r)),
                new Bug(
                        "distinct count splits the zeros",
                        Bug.ARRAY,
                        v -> (double) Arrays.stream(v).distinct().count(),
                        v -> (double)
                                Arrays.stream(v).map(x -> x + 0.0).distinct().count(),
                        (v, r) -> !finite(v)
                                || r
                                        == (double) Arrays.stream(v)
                                                .mapToObj(BigDecimal::new)
                                                .distinct()
                                                .count()));
    }

    private static double order(double[] v, double tolerance) {
        boolean linked = abs(v[0] - v[1]) <= tolerance * abs(v[1]) && abs(v[1] - v[2]) <= tolerance * abs(v[1]);
        return !linked || abs(v[0] - v[2]) <= tolerance * abs(v[1]) ? 1 : 0;
    }

    private static double midpoint(double a, double b) {
        return Double.isFinite(a + b) ? (a + b) / 2 : a / 2 + b / 2;
    }

    private static double sum(double[] values) {
        return Arrays.stream(values).reduce(0, Double::sum);
    }

    private static double least(double[] values) {
        return Arrays.stream(values).min().orElse(0);
    }

    private static double greatest(double[] values) {
        return Arrays.stream(values).max().orElse(0);
    }

    private static boolean between(double x, double a, double b) {
        return x >= min(a, b) && x <= max(a, b);
    }

    private static boolean finite(double[] values) {
        return Arrays.stream(values).allMatch(Double::isFinite);
    }

    /** Nonzero and far from overflow and underflow, so that an extreme value alone does not find the bug. */
    private static boolean ordinary(double[] values) {
        return Arrays.stream(values).allMatch(x -> abs(x) > 1e-50 && abs(x) < 1e50);
    }
}
