package dev.floatproof.benchmarks.bugs;

import static dev.floatproof.benchmarks.bugs.Release.field;
import static dev.floatproof.benchmarks.bugs.Release.num;
import static dev.floatproof.benchmarks.bugs.Release.on;
import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_NORMAL;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static java.lang.Double.isFinite;
import static java.lang.Double.isNaN;
import static java.lang.Double.parseDouble;
import static java.lang.Math.abs;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleUnaryOperator;

/**
 * Floating-point bugs of released jars, each with a model-written property that fails on that release and holds on a
 * later one. A property is true outside its precondition, and false if it throws or does not end. The properties were
 * written without sight of the generators. Some ticket numbers are unchecked.
 */
final class RealBugs {
    private static final String HIPPARCHUS = "org.hipparchus:hipparchus-core:3.1";

    private final List<Quarry> bugs = new ArrayList<>();
    private final Map<String, Release> releases = new HashMap<>();

    private RealBugs() {}

    static List<Quarry> all() {
        RealBugs set = new RealBugs();
        set.elementary();
        set.roundingAndComparing();
        set.conversions();
        set.complex();
        set.specialFunctions();
        set.distributions();
        set.extendedPrecision();
        set.geometryAndSolvers();
        set.arrays();
        return List.copyOf(set.bugs);
    }

    private void elementary() {
        bug(
                "pow-huge-exponent MATH-1223",
                math3("3.5"),
                math3("3.6"),
                at(MAX_VALUE, Math.nextDown(MAX_VALUE)),
                (m, a) -> close(m.number("FastMath.pow", a[0], a[1]), StrictMath.pow(a[0], a[1]), 1e-3));
        bug(
                "cosh-early-overflow MATH-905",
                math3("3.0"),
                math3("3.1"),
                at(710),
                (m, a) -> close(m.number("FastMath.cosh", a[0]), StrictMath.cosh(a[0]), 1e-12));
        bug(
                "exp-nan MATH-1269",
                math3("3.5"),
                math3("3.6"),
                at(709.8125),
                (m, a) -> close(m.number("FastMath.exp", a[0]), StrictMath.exp(a[0]), 1e-12));
        bug(
                "expm1-overflow HIPPARCHUS-228",
                math3("3.6.1"),
                HIPPARCHUS,
                at(709.85),
                (m, a) -> close(m.number("FastMath.expm1", a[0]), StrictMath.expm1(a[0]), 1e-12));
    }

    private void roundingAndComparing() {
        bug(
                "round-up-exact MATH-1070",
                math3("3.2"),
                math3("3.3"),
                at(3),
                (m, a) -> !(abs(a[0]) < 1e6)
                        || m.number("Precision.round", (float) a[0], 0, /* rounding up */ 0)
                                == exact((float) a[0])
                                        .setScale(0, RoundingMode.UP)
                                        .doubleValue());
    }

    private void conversions() {
        bug(
                "fraction-negative-overflow MATH-836",
                math3("3.0"),
                math3("3.1"),
                at(-1e10),
                (m, a) -> !(abs(a[0]) < 1e18) /* -2^63 is not fixed there */
                        || unless(
                                "FractionConversionException",
                                () -> abs(num(m.make("Fraction", a[0]), "doubleValue") - a[0]) <= 1e-4));
        bug(
                "fraction-near-exact MATH-996",
                math3("3.2"),
                math3("3.3"),
                at(0.5000000001),
                (m, a) -> !(a[0] >= 0 && a[0] < 1e6)
                        || abs(num(m.make("Fraction", a[0], 10), "doubleValue") - a[0]) <= 0.1);
        bug(
                "create-number-precision LANG-1018",
                lang3("3.4"),
                lang3("3.17.0"),
                at(-160952.54),
                (m, a) -> !isFinite(a[0])
                        || parseDouble(m.call("NumberUtils.createNumber", Double.toString(a[0]))
                                        .toString())
                                == a[0]);
    }

    private void complex() {
        String complex = numbers("complex", "1.2");
        bug(
                "complex-abs-range MATH-22",
                math("1.0"),
                math("1.1"),
                at(1e200, 1e200),
                (m, a) -> !within(a, 0, 1e308)
                        || close(num(z(m, a[0], a[1]), "abs"), StrictMath.hypot(a[0], a[1]), 1e-12));
        bug(
                "complex-tanh-nan MATH-722",
                math("2.2"),
                math3("3.0"),
                at(1e10, 3),
                (m, a) -> !within(a, 0, 1e300)
                        || abs(a[0]) < 1e-6 /* the poles */
                        || on(on(z(m, a[0], a[1]), "tanh"), "isNaN").equals(false));
        bug("complex-log-unit-circle numbers", math3("3.6.1"), complex, at(0.6, 0.8), (m, a) -> {
            if (!within(a, 1e-100, 1e100) || (a[0] == 0 && a[1] == 0)) {
                return true;
            }
            BigDecimal norm = dot(a[0], a[0], a[1], a[1]);
            double expected = norm.doubleValue() < 0.5
                    ? Math.log(norm.doubleValue())
                    : Math.log1p(norm.subtract(BigDecimal.ONE).doubleValue());
            return close(num(on(z(m, a[0], a[1]), "log"), "getReal"), expected / 2, 1e-9);
        });
        bug(
                "complex-asin-cancellation numbers",
                math3("3.6.1"),
                complex,
                at(1, 1e9),
                (m, a) -> !within(a, 0, 1e150) || isFinite(num(on(z(m, a[0], a[1]), "asin"), "abs")));
    }

    private void specialFunctions() {
        String gamma = numbers("gamma", "1.2");
        Release reference = new Release(gamma, false);
        bug(
                "gamma-sign-below-minus-20 MATH-1283",
                math3("3.5"),
                math3("3.6"),
                at(-20.5),
                (m, a) -> !(abs(a[0]) < 100)
                        || abs(a[0] - Math.rint(a[0])) < 1e-6
                        || close(m.number("Gamma.gamma", a[0] + 1), a[0] * m.number("Gamma.gamma", a[0]), 1e-6));
        bug(
                "log-gamma-near-roots MATH-849",
                math3("3.0"),
                math3("3.1"),
                at(1.00000001),
                (m, a) -> !(a[0] > 1e-300 && a[0] < 1e300)
                        || close(m.number("Gamma.logGamma", a[0]), reference.number("LogGamma.value", a[0]), 1e-9));
        bug(
                "digamma-nan-recursion MATH-1241",
                math3("3.5"),
                math3("3.6"),
                at(NaN),
                (m, a) -> a[0] <= 0 || isNaN(m.number("Gamma.digamma", a[0])) == isNaN(a[0]));
        bug(
                "trigamma-deep-recursion NUMBERS-153",
                math3("3.6.1"),
                numbers("gamma", "1.0"),
                at(-987654.321),
                (m, a) -> !(abs(a[0]) < 1e6) || m.number(m.isOld ? "Gamma.trigamma" : "Trigamma.value", a[0]) > 0);
        bug(
                "beta-endless-recursion MATH-1067",
                math3("3.2"),
                math3("3.3"),
                at(0.22580645161290325, 64.33333333333334, 223),
                (m, a) -> !betaDomain(a, 1e4)
                        || between(m.number("Beta.regularizedBeta", a[0], a[1], a[2]), -1e-9, 1 + 1e-9));
        bug(
                "log-beta-cancellation MATH-738",
                math3("3.0"),
                math3("3.1"),
                at(1e15),
                (m, a) -> !(a[0] > 1e-100 && a[0] < 1e100)
                        || close(m.number("Beta.logBeta", a[0], 1.0), -Math.log(a[0]), 1e-9, 1e-9));
        bug(
                "log-beta-tiny NUMBERS-182",
                numbers("gamma", "1.0"),
                gamma,
                at(1e-155, 1.5e-155),
                (m, a) -> !(a[0] > 0 && a[1] > 0 && within(a, 0, 1e300))
                        || isFinite(m.number("LogBeta.value", a[0], a[1])));
    }

    private void distributions() {
        bug("f-quantile-small-df MATH-227", math("1.2"), math("2.0"), at(1, 1), (m, a) -> {
            if (!(between(a[0], 1, 1000) && between(a[1], 1, 1000)) || (a[1] > 2 && a[1] < 2.1) /* slow in both */) {
                return true;
            }
            Object f = m.make("FDistributionImpl", a[0], a[1]);
            return abs(num(f, "cumulativeProbability", num(f, "inverseCumulativeProbability", 0.9)) - 0.9) < 1e-3;
        });
        bug(
                "weibull-small-quantile MATH-1058",
                math3("3.2"),
                math3("3.3"),
                at(1e-17),
                (m, a) -> !between(a[0], 0, 1)
                        || close(
                                num(
                                        m.make("WeibullDistribution", null, 1.0, 1.0, 1e-9),
                                        "inverseCumulativeProbability",
                                        a[0]),
                                -Math.log1p(-a[0]),
                                1e-9));
        bug("uniform-wide-range MATH-724", math("2.2"), math3("3.0"), at(-1e308, 1e308), (m, a) -> {
            if (!(within(a, 0, MAX_VALUE) && a[0] < a[1])) {
                return true;
            }
            Object random = m.make("RandomDataImpl", m.make("JDKRandomGenerator"));
            on(random, "reSeed", 1L);
            return isFinite(num(random, "nextUniform", a[0], a[1]));
        });
    }

    private void extendedPrecision() {
        bug(
                "product-subnormal-error NUMBERS-204",
                numbers("core", "1.0"),
                numbers("core", "1.2"),
                at(-2.73551683292218E-154, -1.0861547555023299E-154),
                (m, a) -> {
                    double product = a[0] * a[1];
                    return !between(abs(product), MIN_NORMAL, MAX_VALUE)
                            || num(
                                            on(on(m.call("Sum.create"), "addProduct", a[0], a[1]), "add", -product),
                                            "getAsDouble")
                                    == Math.fma(a[0], a[1], -product);
                });
        bug(
                "sum-of-infinite-sums NUMBERS-200",
                numbers("core", "1.0"),
                numbers("core", "1.2"),
                at(1, POSITIVE_INFINITY),
                (m, a) -> close(
                        num(on(m.call("Sum.of", a[0]), "add", on(m.call("Sum.create"), "add", a[1])), "getAsDouble"),
                        a[0] + a[1],
                        1e-15));
    }

    private void geometryAndSolvers() {
        String joml = "org.joml:joml:1.9.0";
        String jomlFixed = "org.joml:joml:1.10.8";
        bug(
                "cross-product-cancellation MATH-554",
                math("2.2"),
                math3("3.0"),
                at(9070467121.0, 4535233560.0, 9070467123.0, 4535233561.0),
                (m, a) -> {
                    if (!within(a, 1e-100, 1e100)) {
                        return true;
                    }
                    Object cross = m.call(
                            "Vector3D.crossProduct",
                            m.make("Vector3D", a[0], a[1], 0.0),
                            m.make("Vector3D", a[2], a[3], 0.0));
                    return close(
                            num(cross, "getZ"),
                            dot(a[0], a[3], -a[1], a[2]).doubleValue(),
                            1e-9,
                            1e-22 * abs(a[0] * a[3]));
                });
        bug(
                "euler-gimbal-nan JOML-217",
                joml,
                jomlFixed,
                at(2.1, Math.PI / 2, -0.6),
                (m, a) -> !within(a, 0, 1e6)
                        || !isNaN(num(
                                on(
                                        on(m.make("Quaterniond"), "rotationXYZ", a[0], a[1], a[2]),
                                        "getEulerAnglesXYZ",
                                        m.make("Vector3d")),
                                "length")));
        bug(
                "axis-of-identity JOML-255",
                joml,
                jomlFixed,
                at(1e-9),
                (m, a) -> !within(a, 0, 1e6)
                        || isFinite(field(
                                on(
                                        m.make("AxisAngle4d"),
                                        "set",
                                        m.make("Quaterniond", 0.0, 0.0, Math.sin(a[0] / 2), Math.cos(a[0] / 2))),
                                "z")));
        bug("brent-root-at-end MATH-204", math("1.2"), math("2.0"), at(1, 1, 2), (m, a) -> {
            if (!(within(a, 1e-6, 1e6) && a[0] <= a[1] && a[1] <= a[2] && a[0] < a[2])) {
                return true;
            }
            Object solver = m.make("BrentSolver", m.make("PolynomialFunction", new double[] {-a[1], 1}));
            return close(num(solver, "solve", a[0], a[2]), a[1], 1e-6, 1e-5);
        });
        bug(
                "brent-bracket-underflow NUMBERS-168",
                numbers("rootfinder", "1.0"),
                numbers("rootfinder", "1.2"),
                at(1e-200, 2e-200, 9e-200),
                (m, a) -> {
                    if (!(within(a, 0, 1e150) && a[0] < a[1] && a[1] < a[2])) {
                        return true;
                    }
                    DoubleUnaryOperator f = x -> x - a[1];
                    return close(
                            num(m.make("BrentSolver", 1e-14, 1e-300, 0.0), "findRoot", f, a[0], a[2]),
                            a[1],
                            1e-9,
                            1e-290);
                });
    }

    private void arrays() {
        String descriptive = "org.apache.commons:commons-statistics-descriptive:1.1 " + numbers("core", "1.2") + " "
                + numbers("arrays", "1.2");
        arrayBug(
                "min-skips-nan LANG-381",
                "commons-lang:commons-lang:2.3",
                "commons-lang:commons-lang:2.6",
                at(1, NaN),
                (m, a) -> close(m.number("math.NumberUtils.min", a), min(a), 0));
        arrayBug(
                "contains-nan LANG-1541",
                lang3("3.9"),
                lang3("3.17.0"),
                at(NaN),
                (m, a) -> m.call("ArrayUtils.contains", a, a[a.length / 2]).equals(true));
        arrayBug(
                "percentile-nan-order MATH-1129",
                math3("3.3"),
                math3("3.4"),
                at(NaN, 7, 5),
                (m, a) -> close(
                        num(m.make("Percentile"), "evaluate", a, 50.0),
                        num(m.make("Percentile"), "evaluate", reversed(a), 50.0),
                        0));
        arrayBug(
                "mean-outside-range MATH-174",
                math("1.1"),
                math("1.2"),
                at(0.1, 0.1, 0.1),
                (m, a) -> !within(a, 0, 1e300) || between(m.number("StatUtils.mean", a), min(a), max(a)));
        arrayBug(
                "median-overflow statistics",
                math3("3.6.1"),
                descriptive,
                at(-1e308, 1e308),
                (m, a) -> !within(a, 0, MAX_VALUE)
                        || between(
                                num(m.isOld ? m.make("Median") : m.call("Median.withDefaults"), "evaluate", a.clone()),
                                min(a),
                                max(a)));
        arrayBug("empirical-constant-bin MATH-1208", math3("3.4.1"), math3("3.5"), at(0, 0, 1, 1), (m, a) -> {
            if (!within(a, 1e-100, 1e100)) {
                return true;
            }
            Object distribution = m.make("EmpiricalDistribution", 2);
            on(distribution, "load", a);
            return !isNaN(num(distribution, "cumulativeProbability", a[0]));
        });
    }

    // What the properties share.

    private static double[] at(double... witness) {
        return witness;
    }

    private static BigDecimal exact(double x) {
        return new BigDecimal(x);
    }

    private static BigDecimal dot(double a, double b, double c, double d) {
        return exact(a).multiply(exact(b)).add(exact(c).multiply(exact(d)));
    }

    private static double min(double[] a) {
        return Arrays.stream(a).min().orElseThrow();
    }

    private static double max(double[] a) {
        return Arrays.stream(a).max().orElseThrow();
    }

    private static boolean between(double x, double low, double high) {
        return x >= low && x <= high;
    }

    private static boolean betaDomain(double[] a, double limit) {
        return between(a[0], 0, 1) && between(a[1], 1e-3, limit) && between(a[2], 1e-3, limit);
    }

    private static boolean close(double got, double expected, double relative) {
        return close(got, expected, relative, 0);
    }

    /** Differences below the normal range do not count. */
    private static boolean close(double got, double expected, double relative, double absolute) {
        if (!isFinite(expected)) {
            return Double.compare(got, expected) == 0;
        }
        return abs(got - expected) <= relative * abs(expected) + absolute + MIN_NORMAL;
    }

    /** Whether each element is zero or has a magnitude in the range. */
    private static boolean within(double[] a, double low, double high) {
        return Arrays.stream(a).allMatch(x -> x == 0 || between(abs(x), low, high));
    }

    private static double[] reversed(double[] a) {
        double[] result = new double[a.length];
        Arrays.setAll(result, i -> a[a.length - 1 - i]);
        return result;
    }

    private static Object z(Release m, double re, double im) {
        return m.coordinates.contains("numbers") ? m.call("Complex.ofCartesian", re, im) : m.make("Complex", re, im);
    }

    /** Accepts one kind of refusal. */
    private static boolean unless(String refusal, BooleanSupplier check) {
        try {
            return check.getAsBoolean();
        } catch (Release.Thrown e) {
            if (Objects.requireNonNull(e.getCause()).getClass().getSimpleName().equals(refusal)) {
                return true;
            }
            throw e;
        }
    }

    // The artifacts: coordinates, followed by those of the dependencies.

    private static String math(String v) {
        return (v.startsWith("1") ? "commons-math" : "org.apache.commons") + ":commons-math:" + v;
    }

    private static String math3(String v) {
        return "org.apache.commons:commons-math3:" + v;
    }

    private static String lang3(String v) {
        return "org.apache.commons:commons-lang3:" + v;
    }

    private static String numbers(String module, String v) {
        String own = "org.apache.commons:commons-numbers-" + module + ":" + v;
        return switch (module) {
            case "gamma" -> own + " " + numbers("fraction", v);
            case "fraction", "rootfinder" -> own + " " + numbers("core", v);
            default -> own;
        };
    }

    private void bug(String name, String old, String fixed, double[] witness, BiPredicate<Release, double[]> law) {
        add(name, old, fixed, witness.length, witness, law);
    }

    private void arrayBug(String name, String old, String fixed, double[] witness, BiPredicate<Release, double[]> law) {
        add(name, old, fixed, Bug.ARRAY, witness, (m, a) -> a.length == 0 || law.test(m, a));
    }

    private void add(
            String name, String old, String fixed, int arity, double[] witness, BiPredicate<Release, double[]> law) {
        Release buggy = releases.computeIfAbsent("old " + old, _ -> new Release(old, true));
        Release mended = releases.computeIfAbsent(fixed, _ -> new Release(fixed, false));
        if (buggy.keeps(law, witness) || !mended.keeps(law, witness)) {
            throw new IllegalStateException("the witness of " + name + " does not tell its two releases apart");
        }
        bugs.add(new Quarry(name, arity, inputs -> buggy.keeps(law, inputs)));
    }
}
