package dev.floatproof.explain;

import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.report.Counts;
import dev.floatproof.internal.report.Report;
import dev.floatproof.internal.report.Reports;
import dev.floatproof.internal.report.Values;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Explains one number or compares two. */
final class CommandLine {
    private static final int BAD_INPUT = 2;
    private static final String FORMATS = Arrays.stream(FloatFormat.values())
            .map(format -> format.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", "));
    private static final String USAGE = """
            usage: java -jar floatproof-core.jar [--format NAME] NUMBER [NUMBER]
            Explains how one number is stored, or compares two: expected, then actual.
              NUMBER  a decimal (0.1), a hex float (0x1.8p3), a bit pattern (0x3F800000), inf or NaN
              NAME    %s
            Without a name, a pattern's width or an f suffix decides, and otherwise it is binary64.""".formatted(FORMATS);
    private static final Map<String, FloatFormat> ALIASES = Map.ofEntries(
            Map.entry("half", FloatFormat.BINARY16),
            Map.entry("fp16", FloatFormat.BINARY16),
            Map.entry("float16", FloatFormat.BINARY16),
            Map.entry("bf16", FloatFormat.BFLOAT16),
            Map.entry("float", FloatFormat.BINARY32),
            Map.entry("fp32", FloatFormat.BINARY32),
            Map.entry("float32", FloatFormat.BINARY32),
            Map.entry("double", FloatFormat.BINARY64),
            Map.entry("fp64", FloatFormat.BINARY64),
            Map.entry("float64", FloatFormat.BINARY64),
            Map.entry("quad", FloatFormat.BINARY128),
            Map.entry("e4m3fn", FloatFormat.FLOAT8_E4M3FN),
            Map.entry("e5m2", FloatFormat.FLOAT8_E5M2));

    private CommandLine() {}

    /** Returns the exit status. */
    static int run(List<String> arguments, PrintStream out, PrintStream err) {
        if (arguments.contains("--help") || arguments.contains("-h")) {
            out.println(USAGE);
            return 0;
        }
        try {
            out.println(answer(arguments));
            return 0;
        } catch (IllegalArgumentException refusal) {
            err.println(refusal.getMessage());
            return BAD_INPUT;
        }
    }

    private static String answer(List<String> arguments) {
        List<String> numbers = new ArrayList<>();
        FloatFormat named = null;
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            if (argument.equals("--format") || argument.equals("-f")) {
                named = formatNamed(rest.hasNext() ? rest.next() : "");
            } else if (argument.startsWith("--format=")) {
                named = formatNamed(argument.substring(argument.indexOf('=') + 1));
            } else if (argument.startsWith("--")) {
                throw new IllegalArgumentException("unknown option " + Excerpts.of(argument) + "\n" + USAGE);
            } else {
                // JUnit and Hamcrest print values in angle brackets.
                numbers.add(argument.strip().replaceFirst("^<([^<>]*+)>$", "$1"));
            }
        }
        if (numbers.isEmpty() || numbers.size() > 2) {
            throw new IllegalArgumentException("give one number or two, not " + numbers.size() + "\n" + USAGE);
        }
        FloatFormat format = named != null ? named : impliedBy(numbers);
        return numbers.size() == 1
                ? Explanation.of(numbers.get(0), format).toString()
                : compare(format.parse(numbers.get(0)), format.parse(numbers.get(1)));
    }

    private static String compare(FloatValue expected, FloatValue actual) {
        Report report = Reports.of(new ScalarMismatch(actual, expected, new Criterion.Equal()));
        String relation = expected.equals(actual)
                ? " have the same bits"
                : expected.isNaN() || actual.isNaN()
                        ? " have no distance, since NaN is unordered"
                        : " are " + Counts.of(Ulps.distance(expected, actual), "ULP") + " apart";
        return new Report(
                        Values.text(expected) + " and " + Values.text(actual) + relation + " in "
                                + actual.format().describe(),
                        report.facts())
                .toString();
    }

    private static FloatFormat formatNamed(String name) {
        String key = name.strip().toLowerCase(Locale.ROOT).replace('-', '_');
        return Arrays.stream(FloatFormat.values())
                .filter(format -> format.name().equalsIgnoreCase(key))
                .findFirst()
                .or(() -> Optional.ofNullable(ALIASES.get(key)))
                .orElseThrow(() -> new IllegalArgumentException(
                        "unknown format " + Excerpts.of(name) + "; the formats are " + FORMATS));
    }

    private static FloatFormat impliedBy(List<String> numbers) {
        List<FloatFormat> formats = numbers.stream()
                .flatMap(number -> FloatFormat.impliedBy(number).stream())
                .distinct()
                .toList();
        if (formats.size() > 1) {
            throw new IllegalArgumentException("this could be "
                    + formats.stream().map(FloatFormat::describe).collect(Collectors.joining(" or "))
                    + "; name one with --format");
        }
        return formats.isEmpty() ? FloatFormat.BINARY64 : formats.get(0);
    }
}
