package dev.floatproof.compare;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import java.util.OptionalDouble;
import java.util.StringJoiner;

/** A tolerance as words and as code. */
final class ToleranceText {
    private ToleranceText() {}

    static String words(Tolerance tolerance) {
        StringJoiner words = new StringJoiner(" or ");
        if (tolerance.ulpsPart().isPresent()) {
            long steps = tolerance.ulpsPart().getAsLong();
            words.add(steps + (steps == 1 ? " ULP" : " ULPs"));
        }
        if (tolerance.ulpErrorPart().isPresent()) {
            double error = tolerance.ulpErrorPart().getAsDouble();
            words.add("an error of " + plain(error) + (error == 1 ? " ULP" : " ULPs"));
        }
        if (tolerance.relativePart().isPresent()) {
            words.add("relative " + FloatValue.of(tolerance.relativePart().getAsDouble()));
        }
        if (tolerance.absolutePart().isPresent()) {
            words.add("absolute " + FloatValue.of(tolerance.absolutePart().getAsDouble()));
        }
        return words
                + (tolerance.period().isPresent()
                        ? " modulo " + plain(tolerance.period().getAsDouble())
                        : "")
                + (tolerance.acceptsBothNaN() ? " (or both NaN)" : "")
                + (tolerance.hasSignedZeros() ? " with signed zeros" : "");
    }

    static String code(Tolerance tolerance) {
        StringBuilder code = new StringBuilder();
        tolerance
                .ulpsPart()
                .ifPresent(steps -> code.append("ulps(" + steps + (steps > Integer.MAX_VALUE ? "L)" : ")")));
        append(code, "ulpError(", ".orUlpError(", tolerance.ulpErrorPart());
        append(code, "relative(", ".orRelative(", tolerance.relativePart());
        append(code, "absolute(", ".orAbsolute(", tolerance.absolutePart());
        tolerance.period().ifPresent(period -> code.append(".modulo(" + FloatValue.of(period) + ")"));
        return code
                + (tolerance.acceptsBothNaN() ? ".orBothNaN()" : "")
                + (tolerance.hasSignedZeros() ? ".withSignedZeros()" : "");
    }

    private static void append(StringBuilder code, String first, String later, OptionalDouble part) {
        part.ifPresent(limit -> code.append((code.isEmpty() ? first : later) + FloatValue.of(limit) + ")"));
    }

    private static String plain(double number) {
        return Decimals.text(FloatValue.of(number).shortestDecimal());
    }
}
