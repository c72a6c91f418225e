package dev.floatproof.benchmarks.suites;

import static dev.floatproof.benchmarks.suites.Fault.Kind.FLOAT_ARITHMETIC;
import static dev.floatproof.benchmarks.suites.Fault.Kind.LOST_SIGN_OF_ZERO;
import static dev.floatproof.benchmarks.suites.Fault.Kind.WRONG_DIGIT;
import static dev.floatproof.benchmarks.suites.Fault.Kind.WRONG_OPERATOR;

import dev.floatproof.junit.read.Explainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Counts the failing test methods of real suites that get a report. The first argument is the folder of the suites' jars.
 * A second names a file that gets every failure's text, to be read.
 */
public final class ExplainedShare {
    private static final String NUMBERS = "org.apache.commons.numbers.";
    private static final String MATH = "org.apache.commons.math3.";

    static final List<Fault> UNDER_JUPITER = List.of(
            numbers("complex.Complex", "multiply|divide", FLOAT_ARITHMETIC),
            numbers("complex.Complex", "a?sinh?|a?cosh?|a?tanh?|negate|conj", LOST_SIGN_OF_ZERO),
            numbers("complex.Complex", "log|sqrt|exp", WRONG_DIGIT),
            numbers("complex.Complex", "acos|asin", WRONG_OPERATOR),
            numbers("gamma.BoostErf", ".*", WRONG_DIGIT),
            numbers("gamma.BoostGamma", "lgamma.*|tgamma.*", FLOAT_ARITHMETIC),
            numbers("gamma.BoostBeta", "beta", FLOAT_ARITHMETIC),
            numbers("gamma.Digamma", ".*", WRONG_DIGIT),
            numbers("core.Norm", "euclidean", FLOAT_ARITHMETIC),
            numbers("core.Sum", "add.*", FLOAT_ARITHMETIC),
            numbers("core.DD", "sqrt|reciprocal", FLOAT_ARITHMETIC),
            numbers("quaternion.Quaternion", "multiply|normalize|inverse", FLOAT_ARITHMETIC),
            numbers("quaternion.Quaternion", "multiply", WRONG_OPERATOR),
            numbers("fraction.Fraction", "doubleValue", FLOAT_ARITHMETIC));

    static final List<Fault> UNDER_VINTAGE = List.of(
            math("special.Gamma", ".*", FLOAT_ARITHMETIC, "special"),
            math("complex.Complex", "multiply|divide|sqrt", WRONG_OPERATOR, "complex"),
            math("stat.descriptive.moment.Variance", "evaluate|getResult", FLOAT_ARITHMETIC, "stat.descriptive"),
            math(
                    "geometry.euclidean.threed.Rotation",
                    "applyTo|getMatrix",
                    FLOAT_ARITHMETIC,
                    "geometry.euclidean.threed.RotationTest"),
            math(
                    "linear.QRDecomposition",
                    "performHouseholderReflection",
                    FLOAT_ARITHMETIC,
                    "linear.QRDecompositionTest"),
            math("analysis.polynomials.PolynomialFunction", "evaluate", FLOAT_ARITHMETIC, "analysis.polynomials"));

    private ExplainedShare() {}

    public static void main(String[] arguments) throws IOException {
        Path jars = Path.of(arguments[0]);
        StringBuilder log = new StringBuilder();
        measure("Jupiter, in the failure", UNDER_JUPITER, jars, false, log);
        measure("Vintage, on the run's page", UNDER_VINTAGE, jars, true, log);
        if (arguments.length > 1) {
            Files.writeString(Path.of(arguments[1]), log);
        }
    }

    static void measure(String title, List<Fault> faults, Path jars, boolean readsPage, StringBuilder log)
            throws IOException {
        long failing = 0;
        long explained = 0;
        long changed = 0;
        for (Fault fault : faults) {
            Set<String> without = SuiteRun.of(fault, jars, false).failures().keySet();
            Map<String, String> with = new TreeMap<>();
            SuiteRun.of(fault, jars, true)
                    .failures()
                    .forEach((test, failure) ->
                            with.put(test, readsPage ? Explainer.fullText(failure) : SuiteRun.shown(failure)));
            long reports = with.values().stream().filter(Explainer::hasReport).count();
            System.out.printf(Locale.ROOT, "%4d of %4d  %s in %s%n", reports, with.size(), fault.kind(), fault.type());
            with.forEach((test, text) -> log.append("=== " + test + "\n" + text + "\n"));
            failing += with.size();
            explained += reports;
            for (String test : Stream.concat(without.stream(), with.keySet().stream())
                    .distinct()
                    .toList()) {
                if (without.contains(test) != with.containsKey(test)) {
                    System.out.println("              another verdict in " + test);
                    changed++;
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %d of %d failing methods explained (%.1f%%); %d verdicts differ from a run without the extension%n%n",
                title,
                explained,
                failing,
                100.0 * (double) explained / (double) failing,
                changed);
    }

    private static Fault numbers(String type, String methods, Fault.Kind kind) {
        return new Fault(NUMBERS + type, methods, kind, NUMBERS + type.substring(0, type.indexOf('.')));
    }

    private static Fault math(String type, String methods, Fault.Kind kind, String tests) {
        return new Fault(MATH + type, methods, kind, MATH + tests);
    }
}
