package dev.floatproof.benchmarks.suites;

import dev.floatproof.junit.read.Explainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Runs real suites in this JVM, whose options decide what the agent does. The arguments are the folder of the suites' jars
 * and a job. It prints a line for each failing method, and one of totals with the CPU time.
 */
public final class SuiteJob {
    private static final String MATH = "org.apache.commons.math3.";

    private static final List<String> SUITES = Stream.concat(
                    Stream.of("org.apache.commons.numbers"),
                    Stream.of(
                                    "special",
                                    "complex",
                                    "stat.descriptive",
                                    "analysis.polynomials",
                                    "geometry.euclidean.threed.RotationTest",
                                    "linear.QRDecompositionTest",
                                    "distribution.KolmogorovSmirnovDistributionTest",
                                    "distribution.LogNormalDistributionTest")
                            .map(tests -> MATH + tests))
            .toList();

    /** In each class of these packages that has a test of its own, each method that rounds gets a fault in turn. */
    private static final Pattern IMPRECISE = Pattern.compile(
            "(org/apache/commons/math3/(?:special|complex|distribution|stat/(?:descriptive/moment|regression|correlation|inference)|analysis/(?:polynomials|interpolation))/\\w+)\\.class");

    private SuiteJob() {}

    public static void main(String[] arguments) throws IOException {
        Path jars = Path.of(arguments[0]);
        List<Fault> faults = switch (arguments[1]) {
            case "sound" -> SUITES.stream().map(Fault::none).toList();
            case "faulty" ->
                Stream.concat(ExplainedShare.UNDER_JUPITER.stream(), ExplainedShare.UNDER_VINTAGE.stream())
                        .toList();
            case "imprecise" -> precisionFaults(jars);
            case "precise" ->
                precisionFaults(jars).stream()
                        .map(fault -> Fault.none(fault.tests()))
                        .distinct()
                        .toList();
            default -> throw new IllegalArgumentException("the job must be sound, faulty, precise or imprecise");
        };
        int caught = 0;
        int failing = 0;
        int explained = 0;
        for (Fault fault : faults) {
            Map<String, Throwable> failures = SuiteRun.of(fault, jars, false).failures();
            caught += failures.isEmpty() ? 0 : 1;
            for (Map.Entry<String, Throwable> failure : failures.entrySet()) {
                boolean hasReport = Explainer.hasReport(SuiteRun.shown(failure.getValue()));
                System.out.println((hasReport ? "explained\t" : "plain\t") + fault.kind() + "\t" + failure.getKey()
                        + "\t" + failure.getValue().getClass().getName());
                failing++;
                explained += hasReport ? 1 : 0;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%d of %d runs fail; %d of %d failing methods explained; %d ms of CPU%n",
                caught,
                faults.size(),
                explained,
                failing,
                ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis());
    }

    private static List<Fault> precisionFaults(Path jars) throws IOException {
        List<Fault> faults = new ArrayList<>();
        try (ZipFile jar = new ZipFile(jars.resolve("commons-math3-3.6.1.jar").toFile());
                ZipFile tests = new ZipFile(
                        jars.resolve("commons-math3-3.6.1-tests.jar").toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                Matcher name = IMPRECISE.matcher(entry.getName());
                if (name.matches() && tests.getEntry(name.group(1) + "Test.class") != null) {
                    String type = name.group(1).replace('/', '.');
                    for (String method :
                            Fault.methodsThatRound(jar.getInputStream(entry).readAllBytes())) {
                        faults.add(new Fault(type, Pattern.quote(method), Fault.Kind.FORTY_BITS, type + "Test"));
                    }
                }
            }
        }
        return faults;
    }
}
