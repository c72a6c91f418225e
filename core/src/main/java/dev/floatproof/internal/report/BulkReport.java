package dev.floatproof.internal.report;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The report for arrays and structures: under 60 lines and 8,000 characters at any size. */
public final class BulkReport {
    private static final int TABLE_PLACE_LENGTH = 48;
    private static final int DIFFERENCE_LENGTH = 200;

    private BulkReport() {}

    static Report of(BulkMismatch mismatch) {
        List<Fact> facts = new ArrayList<>();
        mismatch.differences()
                .forEach(difference ->
                        facts.add(Fact.of("differs", Excerpts.shorten(words(difference), DIFFERENCE_LENGTH))));
        long unlisted = mismatch.differenceCount() - mismatch.differences().size();
        if (unlisted > 0) {
            facts.add(Fact.of("differs", "in " + Counts.of(unlisted, "more place")));
        }
        if (mismatch.differenceCount() == 1) {
            facts.clear();
        }
        mismatch.remedy().ifPresent(remedy -> facts.addAll(facts(remedy)));
        mismatch.patterns().forEach(pattern -> facts.addAll(Patterns.facts(pattern)));
        mismatch.numbers().ifPresent(numbers -> addNumbers(facts, mismatch, numbers));
        return new Report(headline(mismatch), facts);
    }

    private static List<Fact> facts(BulkMismatch.Remedy remedy) {
        StringBuilder calls = new StringBuilder();
        for (Class<?> type : remedy.viewed()) {
            String copy = Map.class.isAssignableFrom(type) ? "Map" : Set.class.isAssignableFrom(type) ? "Set" : "List";
            calls.append(".viewing(" + Excerpts.ascii(type.getSimpleName()) + ".class, " + copy + "::copyOf)");
        }
        for (String path : remedy.ignored()) {
            calls.append(".ignoring(\"" + path.replace("\\", "\\\\").replace("\"", "\\\"") + "\")");
        }
        return List.of(
                Fact.of(
                        "note",
                        (remedy.floats() == 1 ? "the one float" : "all " + remedy.floats() + " floats")
                                + (remedy.viewed().isEmpty() ? "" : " outside the fields that a collection class adds")
                                + (remedy.floats() == 1 ? " matches" : " match")),
                Fact.of("passes with", calls + ", if what differs does not matter"));
    }

    /** Returns the range of a histogram bin, such as {@code 10-99}. */
    public static String binLabel(int bin) {
        return List.of("0", "1", "2-9", "10-99", "100-999", "thousands", "millions", "billions or more")
                .get(bin);
    }

    static Report of(Mismatch.Offenders offenders) {
        Mismatch.Offender first = offenders.first().get(0);
        List<List<String>> rows = offenders.first().stream()
                .map(offender -> List.of(
                        offender.place().toString(), Values.text(offender.value()), Values.bits(offender.value())))
                .toList();
        return new Report(
                        portion(offenders.count(), offenders.total()) + (offenders.count() == 1 ? " is " : " are ")
                                + offenders.fault() + "; first at " + first.place() + ": " + Values.text(first.value()),
                        List.of(Fact.table(offenders.count() > rows.size() ? "first " + rows.size() : "found", rows)))
                .plus(Values.origin(first.value()).stream().toList());
    }

    static Report of(Mismatch.NormGap norm) {
        BigDecimal ratio = norm.gapNorm().divide(norm.actualNorm().max(norm.expectedNorm()), new MathContext(50));
        String gaps = "absolute " + Values.gap(norm.gapNorm(), norm.tolerance().absolutePart()) + ", relative "
                + Values.gap(ratio, norm.tolerance().relativePart());
        ScalarMismatch pair = norm.largest().pair();
        return new Report(
                "expected a gap in norm within " + norm.tolerance().describe() + " but was " + gaps,
                List.of(
                        Fact.of(
                                "norms",
                                "expected " + Decimals.text(norm.expectedNorm(), 6) + ", actual "
                                        + Decimals.text(norm.actualNorm(), 6) + ", difference "
                                        + Decimals.text(norm.gapNorm(), 6)),
                        Fact.of("widest at", norm.largest().place().toString()),
                        Values.facts(pair).get(0),
                        Values.facts(pair).get(1),
                        Fact.of("distance", "absolute " + ScalarReport.absolute(pair))));
    }

    private static String headline(BulkMismatch mismatch) {
        if (mismatch.differenceCount() > 0) {
            long others = mismatch.differenceCount()
                    - 1
                    + mismatch.numbers().map(BulkMismatch.Statistics::count).orElse(0L);
            return words(mismatch.differences().get(0))
                    + (others > 0 ? " (and " + Counts.of(others, "more difference") + ")" : "");
        }
        BulkMismatch.Statistics numbers = mismatch.numbers().orElseThrow();
        BulkMismatch.Site leading = numbers.leading();
        return summary(mismatch, numbers) + (numbers.count() == 1 ? ", at " : "; " + rankOf(numbers) + " at ")
                + leading.place() + ": " + values(leading.pair()) + ScalarReport.offset(leading.pair());
    }

    private static String rankOf(BulkMismatch.Statistics numbers) {
        return numbers.leadsWithFirst() ? "first" : "worst";
    }

    private static String summary(BulkMismatch mismatch, BulkMismatch.Statistics numbers) {
        boolean one = numbers.count() == 1;
        Criterion criterion = numbers.sharedCriterion().orElse(new Criterion.Default());
        String verdict;
        if (criterion instanceof Criterion.SameBits) {
            verdict = (one ? "has" : "have") + " other bits";
        } else if (criterion instanceof Criterion.Equal) {
            verdict = (one ? "is" : "are") + " not exactly equal";
        } else {
            verdict = (one ? "is" : "are") + " not within "
                    + criterion.limit().map(Tolerance::describe).orElse("their tolerances");
        }
        return portion(numbers.count(), mismatch.compared()) + " " + verdict;
    }

    private static String portion(long count, long total) {
        return count + " of " + Counts.of(total, "number") + " (" + Counts.share(count, total) + ")";
    }

    private static void addNumbers(List<Fact> facts, BulkMismatch mismatch, BulkMismatch.Statistics numbers) {
        if (mismatch.differenceCount() > 0) {
            facts.add(Fact.of("compared", summary(mismatch, numbers)));
        }
        BulkMismatch.Site leading = numbers.leading();
        List<Fact> inFull = inFull(numbers, leading);
        if (numbers.leadsWithFirst()) {
            facts.addAll(inFull);
        } else if (numbers.count() > 1) {
            facts.add(Fact.of(
                    "first",
                    numbers.first().place() + ": " + values(numbers.first().pair())));
        }
        if (numbers.count() > 1) {
            facts.add(worstTable(numbers));
            greatest(numbers).ifPresent(facts::add);
            histogram(numbers).ifPresent(facts::add);
            if (numbers.nanCount() + numbers.infinityCount() > 0) {
                facts.add(Fact.of(
                        "special",
                        numbers.nanCount() + " with a NaN, " + numbers.infinityCount() + " with an infinity"));
            }
        }
        if (!numbers.leadsWithFirst()) {
            facts.addAll(inFull);
        }
    }

    private static List<Fact> inFull(BulkMismatch.Statistics numbers, BulkMismatch.Site site) {
        Optional<Tolerance> tolerance = site.pair().criterion().limit();
        String under = tolerance
                .filter(_ -> numbers.sharedCriterion().isEmpty())
                .map(own -> ", under " + own)
                .orElse("");
        List<Fact> facts = new ArrayList<>(List.of(Fact.of(rankOf(numbers) + " at", site.place() + under)));
        facts.addAll(ScalarReport.facts(site.pair(), false));
        // A count of ULPs that passes one pair says nothing of those that another part of the tolerance passed.
        if (numbers.count() == 1
                && tolerance
                        .filter(limit -> limit.relativePart().isPresent()
                                || limit.absolutePart().isPresent())
                        .isEmpty()) {
            ScalarReport.passesAt(site.pair()).ifPresent(facts::add);
        }
        return facts;
    }

    private static Fact worstTable(BulkMismatch.Statistics numbers) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("at", "expected", "actual", "ULPs", "absolute", "relative"));
        for (BulkMismatch.Site site : numbers.worst()) {
            ScalarMismatch pair = site.pair();
            rows.add(List.of(
                    Excerpts.shorten(site.place().toString(), TABLE_PLACE_LENGTH),
                    shown(pair, pair.expected(), Values.expectedOf(pair)),
                    shown(pair, pair.actual(), Values.actualOf(pair)),
                    pair.ulps().map(BigInteger::toString).orElse("-"),
                    pair.isFinite() ? Decimals.text(pair.wrappedDifference().abs(), Values.GAP_DIGITS) : "-",
                    pair.isFinite() ? Decimals.text(pair.relativeGap(), Values.GAP_DIGITS) : "-"));
        }
        return Fact.table("worst", rows);
    }

    private static Optional<Fact> greatest(BulkMismatch.Statistics numbers) {
        List<List<String>> rows = new ArrayList<>();
        numbers.greatestAbsolute()
                .ifPresent(site ->
                        rows.add(List.of("absolute", ScalarReport.absolute(site.pair()), "at " + site.place())));
        numbers.greatestRelative()
                .ifPresent(site ->
                        rows.add(List.of("relative", ScalarReport.relative(site.pair()), "at " + site.place())));
        numbers.greatestUlps()
                .ifPresent(site -> rows.add(
                        List.of("ULPs", site.pair().ulps().orElseThrow().toString(), "at " + site.place())));
        return rows.isEmpty() ? Optional.empty() : Optional.of(Fact.table("greatest", rows));
    }

    private static Optional<Fact> histogram(BulkMismatch.Statistics numbers) {
        List<Long> counts = numbers.histogram();
        long greatest = Collections.max(counts);
        List<List<String>> rows = IntStream.range(0, counts.size())
                .filter(bin -> counts.get(bin) > 0)
                .mapToObj(bin ->
                        List.of(binLabel(bin), counts.get(bin).toString(), Counts.bar(counts.get(bin), greatest)))
                .toList();
        return rows.size() < 2 ? Optional.empty() : Optional.of(Fact.table("ULPs off", rows));
    }

    private static String values(ScalarMismatch pair) {
        return "expected " + shown(pair, pair.expected(), Values.expectedOf(pair)) + " but was "
                + shown(pair, pair.actual(), Values.actualOf(pair));
    }

    private static String shown(ScalarMismatch pair, FloatValue value, String text) {
        return pair.criterion() instanceof Criterion.SameBits && value.isNaN()
                ? "NaN " + Values.untraced(value).toBitsString()
                : text;
    }

    private static String words(BulkMismatch.Difference difference) {
        return "expected " + difference.expected() + " but was " + difference.actual()
                + (difference.place().isRoot() ? "" : " at " + difference.place());
    }
}
