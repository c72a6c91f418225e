package dev.floatproof.internal.pattern;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.DataPattern;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathRule;
import dev.floatproof.internal.walk.Walk;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for simple relations in a failed comparison: in the outermost array around the first fault, and failing that in
 * all the floats, or in one field of every element.
 */
public record PatternFinder(
        Object actual, Object expected, Reader actualReader, Reader expectedReader, List<PathRule<Tolerance>> rules) {
    /** A gap is gross when it is this many times what noise explains. */
    private static final int GROSS = 16;

    /** Returns the patterns, each checked on every number that it speaks of. */
    public List<DataPattern> find(BulkMismatch mismatch, Criterion general) {
        try {
            return search(mismatch, general);
        } catch (IllegalArgumentException unusable) {
            // The search reads what the comparison ignored, and lines up what may have no order.
            return List.of();
        }
    }

    private List<DataPattern> search(BulkMismatch mismatch, Criterion general) {
        BulkMismatch.Statistics numbers =
                mismatch.differenceCount() > 0 ? null : mismatch.numbers().orElseThrow();
        Place fault = numbers == null
                ? mismatch.differences().getFirst().place()
                : numbers.first().place();
        Criterion criterion = numbers == null ? general : numbers.first().pair().criterion();
        if (criterion instanceof Criterion.SameBits || fault.isInKey()) {
            return List.of();
        }
        List<DataPattern> found = inEnclosingArray(fault, numbers, criterion);
        boolean isPartial = found.isEmpty()
                ? !(fault.isCell() && Rows.of(actual, actualReader) != null)
                : found.getFirst() instanceof DataPattern.Within;
        if (numbers == null || numbers.count() < ValuePatterns.MIN_EVIDENCE || !isPartial) {
            return found;
        }
        // A relation that holds more widely says more.
        Optional<DataPattern> wider = rules.stream().anyMatch(rule -> rule.tolerance() != null)
                ? Optional.empty()
                : inGathered(null, criterion)
                        .or(() -> inGathered(fault, criterion)
                                .map(pattern -> new DataPattern.Within(fault.withAnyIndex(), pattern)));
        return wider.map(List::of).orElse(found);
    }

    private List<DataPattern> inEnclosingArray(
            Place fault, BulkMismatch.@Nullable Statistics numbers, Criterion criterion) {
        List<Place> steps = fault.steps();
        Object first = actual;
        Object second = expected;
        for (int depth = 0; first != null && second != null; depth++) {
            // Only indexes lie between an array and its cells.
            List<Place> rest = steps.subList(depth, steps.size());
            Rows a = rest.size() <= Rows.MAX_RANK && rest.stream().noneMatch(Place::isField)
                    ? Rows.of(first, actualReader)
                    : null;
            Rows e = a == null ? null : Rows.of(second, expectedReader);
            if (a != null && e != null) {
                List<DataPattern> found = inArray(a, e, rest, depth == 0 && rules.isEmpty(), numbers, criterion);
                String path = depth == 0 ? "" : steps.get(depth - 1).toString();
                return path.isEmpty()
                        ? found
                        : found.stream()
                                .<DataPattern>map(pattern -> new DataPattern.Within(path, pattern))
                                .toList();
            }
            first = rest.isEmpty() ? null : Descent.child(first, rest.getFirst(), actualReader);
            second = rest.isEmpty() ? null : Descent.child(second, rest.getFirst(), expectedReader);
        }
        return List.of();
    }

    private List<DataPattern> inArray(
            Rows a,
            Rows e,
            List<Place> cell,
            boolean isWhole,
            BulkMismatch.@Nullable Statistics numbers,
            Criterion criterion) {
        Pairs pairs = Pairs.of(a, e, criterion);
        if (pairs == null || numbers == null) {
            return pairs != null
                    ? List.of()
                    : new LayoutPatterns(a, e, criterion, true)
                            .swappedAxes().stream().toList();
        }
        long failures = isWhole ? numbers.count() : pairs.failures();
        double widest = numbers.greatestAbsolute()
                .map(site -> site.pair().difference().abs().doubleValue())
                .orElse(0.0);
        boolean hasAll =
                failures == numbers.count() && numbers.sharedCriterion().isPresent() && (isWhole || rules.isEmpty());
        Optional<DataPattern> noise = criterion
                .limit()
                .filter(_ -> hasAll && numbers.nanCount() + numbers.infinityCount() == 0)
                .flatMap(tolerance -> NearZeroNoise.find(pairs, tolerance, widest));
        if (noise.isPresent() || failures < 2) {
            return noise.or(() -> LayoutPatterns.tail(pairs, failures)).stream().toList();
        }
        LayoutPatterns layout = new LayoutPatterns(
                a, e, criterion, widest > GROSS * pairs.noise() * pairs.typical(false, (x, y) -> true));
        boolean isEnough = failures >= ValuePatterns.MIN_EVIDENCE;
        List<Integer> indexes = cell.stream()
                .map(step -> step.step() instanceof Integer index ? index : 0)
                .toList();
        return Stream.of(
                        layout.swappedAxes(),
                        isEnough
                                ? layout.shifted(pairs).or(() -> ValuePatterns.find(pairs))
                                : Optional.<DataPattern>empty(),
                        (indexes.size() == a.shape().size()
                                        ? layout.slice(pairs, indexes, failures)
                                        : Optional.<DataPattern>empty())
                                .or(() -> LayoutPatterns.tail(pairs, failures)))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<DataPattern> inGathered(@Nullable Place like, Criterion criterion) {
        GatheredPairs gathered = new GatheredPairs(like);
        try {
            new Walk(actualReader, expectedReader, gathered).compare(actual, expected, criterion, rules, false);
        } catch (IllegalArgumentException unordered) {
            // Objects in a set, or too many ways round a graph: the numbers cannot be lined up.
            return Optional.empty();
        }
        return Optional.ofNullable(gathered.toPairs(criterion))
                .filter(pairs -> pairs.failures() >= ValuePatterns.MIN_EVIDENCE)
                .flatMap(ValuePatterns::find);
    }
}
