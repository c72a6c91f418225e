package dev.floatproof.internal.check;

import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Close to the expected value or to its negation: one sign serves the whole structure. */
record UpToSign(Comparison asGiven) implements Requirement {
    @Override
    public String goal() {
        return asGiven.goal() + ", up to sign";
    }

    @Override
    public @Nullable Mismatch judge(Object actual, Options options) {
        Mismatch given = asGiven.judge(actual, options);
        if (given == null || given instanceof Mismatch.WrongActual) {
            return given == null ? null : wrong(actual);
        }
        Mismatch negated =
                Comparison.atRoot(asGiven.run(asGiven.walkFor(options).negatingExpected(), actual, options));
        if (negated == null) {
            return null;
        }
        boolean isNearer = widestGap(negated).compareTo(widestGap(given)) < 0;
        return new Mismatch.EitherSign(isNearer ? negated : given, isNearer);
    }

    private static BigDecimal widestGap(Mismatch mismatch) {
        Optional<ScalarMismatch> widest = mismatch instanceof BulkMismatch bulk
                ? bulk.numbers()
                        .flatMap(BulkMismatch.Statistics::greatestAbsolute)
                        .map(BulkMismatch.Site::pair)
                : Optional.of((ScalarMismatch) mismatch);
        return widest.filter(ScalarMismatch::isFinite)
                .map(pair -> pair.wrappedDifference().abs())
                .orElse(BigDecimal.ZERO);
    }
}
