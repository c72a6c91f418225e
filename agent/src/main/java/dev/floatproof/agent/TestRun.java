package dev.floatproof.agent;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.walk.PairSink;
import dev.floatproof.internal.walk.Walk;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One invocation of a test method, and the places at which it has compared floats under a tolerance. */
final class TestRun {
    final String testClass;
    final String method;

    /** The call that the test method itself is in. */
    int line = Site.NONE;

    final ArgumentDigest arguments = new ArgumentDigest();

    boolean hasComparedFloats;
    boolean isFinished;

    private final Map<Long, PlaceErrors> places = new LinkedHashMap<>();
    private @Nullable PlaceErrors latest;

    TestRun(String testClass, String method) {
        this.testClass = testClass;
        this.method = method;
    }

    String name() {
        return testClass + "." + method;
    }

    Collection<PlaceErrors> places() {
        return places.values();
    }

    /** A site of none means that the assertion was reached through a method reference, from the test's line. */
    void notePass(@Nullable Claim claim, int site) {
        if (claim == null) {
            return;
        }
        Object actual = claim.actual();
        hasComparedFloats |= claim.hasTolerance()
                || actual instanceof Double
                || actual instanceof Float
                || actual instanceof double[]
                || actual instanceof float[];
        if (!claim.hasTolerance() || (site == Site.NONE && line == Site.NONE)) {
            return;
        }
        PlaceErrors place = placeAt(site == Site.NONE ? line : site);
        if (claim.expected() instanceof Number expected && (actual instanceof Double || actual instanceof Float)) {
            place.add(
                    expected.doubleValue(),
                    ((Number) actual).doubleValue(),
                    actual instanceof Float,
                    claim.limitAt(expected.doubleValue()));
        } else if (claim.expected() instanceof double[] expected && actual instanceof double[] numbers) {
            for (int i = 0; i < numbers.length; i++) {
                place.add(expected[i], numbers[i], false, claim.limitAt(expected[i]));
            }
        } else {
            new Walk(Reader.PLAIN, Reader.PLAIN, new Adder(place, claim))
                    .compare(actual, claim.expected(), new Criterion.Equal(), List.of(), false);
        }
    }

    private PlaceErrors placeAt(int site) {
        if (latest == null || latest.site != site || latest.testLine != line) {
            latest = places.computeIfAbsent(((long) line << Integer.SIZE) + site, _ -> new PlaceErrors(site, line));
        }
        return latest;
    }

    private record Adder(PlaceErrors place, Claim claim) implements PairSink {
        @Override
        public void accept(Object actual, Object expected, Place at) {
            double reference = Scalars.nearestDouble(expected);
            place.add(reference, Scalars.nearestDouble(actual), actual instanceof Float, claim.limitAt(reference));
        }

        @Override
        public void accept(Run actual, Run expected, int from, int to, Place at) {
            for (int i = from; i < to; i++) {
                double reference = expected.numbers().get(i);
                place.add(
                        reference,
                        actual.numbers().get(i),
                        actual.numbers().format() == FloatFormat.BINARY32,
                        claim.limitAt(reference));
            }
        }
    }
}
