package dev.floatproof.jqwik;

import dev.floatproof.format.FloatValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;

/** Draws from a domain: kinds of value, relatives of earlier values, and the domain's own ranges where those miss it. */
final class Mixture {
    private static final int RELATED_PERCENT = 33;
    private static final int SAME_KIND_PERCENT = 22;
    private static final int NUDGED_PERCENT = 22;
    private static final int NEGATIVE_PERCENT = 38;
    private static final int OWN_RANGE_PERCENT = 30;

    private final Domain domain;
    private final Palette palette;
    private final RangeSampler ranges;
    private final int ownRangePercent;

    Mixture(Domain domain) {
        this.domain = domain;
        palette = Palette.of(domain.format());
        ranges = new RangeSampler(domain);
        // The kinds already cover a domain that has most of a sign's patterns.
        ownRangePercent = domain.size().bitLength() >= domain.format().width() - 1
                        && domain.contains(domain.format().maxValue())
                ? 2
                : OWN_RANGE_PERCENT;
    }

    FloatValue draw(Random random, History history) {
        return draw(random, history, RELATED_PERCENT, SAME_KIND_PERCENT);
    }

    /** Sometimes follows from the sequence before, as a second array parameter often must: alike, parallel or as long. */
    List<FloatValue> drawSequence(Random random, int size, IntPredicate allowsSize) {
        History history = History.of(random);
        List<FloatValue> last = history.lastSequence();
        int choice = last.isEmpty() || !allowsSize.test(last.size()) ? -1 : random.nextInt(16);
        if (choice == 0 || choice == 1) {
            double factor = choice == 0 ? 1 : random.nextInt(-3, 8) + 0.5;
            return history.rememberSequence(last.stream()
                    .map(value -> fit(domain.format().round(value.doubleValue() * factor), random))
                    .toList());
        }
        return history.rememberSequence(drawThemed(random, choice == 2 || choice == 3 ? last.size() : size));
    }

    /** Each sequence has a theme, or a long one would nearly always hold a NaN and a value that swamps the rest. */
    private List<FloatValue> drawThemed(Random random, int size) {
        History history = new History();
        history.remember(Kind.pick(random));
        int theme = random.nextInt(8);
        Relation only = theme < 2 ? Relation.pick(random) : null;
        int related = theme < 4 ? 60 : theme < 6 ? 10 : RELATED_PERCENT;
        int sameKind = theme == 2 || theme == 4 || theme == 5 ? 100 : SAME_KIND_PERCENT;
        int sign = random.nextInt(6);

        List<FloatValue> values = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            FloatValue value = only != null && i > 0
                    ? fit(only.apply(values.get(random.nextInt(i)), random), random)
                    : draw(random, history, related, sameKind);
            FloatValue signed =
                    sign == 0 ? value.abs() : sign == 1 ? value.abs().negate() : value;
            values.add(domain.contains(signed) ? signed : value);
        }
        if (random.nextInt(5) == 0) {
            cancel(values, random);
        }
        if (random.nextInt(16) == 0) {
            double total = values.stream()
                    .mapToDouble(value -> Math.abs(value.doubleValue()))
                    .sum();
            values.replaceAll(value -> fit(domain.format().round(Math.abs(value.doubleValue()) / total), random));
        }
        if (random.nextInt(10) == 0) {
            values.sort(Comparator.comparing(Span::keyOf));
        }
        return values;
    }

    /** Makes the later values undo the earlier, around one or two that they may absorb. */
    private void cancel(List<FloatValue> values, Random random) {
        int pairs = (values.size() - (random.nextInt(4) == 0 ? 0 : 1)) / 2;
        for (int i = 0; i < pairs; i++) {
            values.set(values.size() - 1 - i, fit(values.get(i).negate(), random));
        }
        if (pairs > 0 && values.size() > 2 * pairs && random.nextBoolean()) {
            values.set(pairs, fit(Relation.ABSORBED.apply(values.get(0), random), random));
        }
    }

    private FloatValue draw(Random random, History history, int relatedPercent, int sameKindPercent) {
        FloatValue candidate;
        if (!history.isEmpty() && random.nextInt(100) < relatedPercent) {
            candidate = Relation.pick(random)
                    .apply(domain.format().round(history.pick(random)), history.beforeLast(), random);
        } else if (random.nextInt(100) < ownRangePercent) {
            candidate = ranges.draw(random);
        } else {
            Kind kind =
                    random.nextInt(100) < sameKindPercent ? history.lastKind() : history.remember(Kind.pick(random));
            FloatValue magnitude = kind.draw(palette, random);
            FloatValue nudged = random.nextInt(100) < (kind.isOftenNudged() ? 2 * NUDGED_PERCENT : NUDGED_PERCENT / 2)
                    ? Relation.ADJACENT.apply(magnitude, random)
                    : magnitude;
            candidate = random.nextInt(100) < NEGATIVE_PERCENT ? nudged.negate() : nudged;
        }
        FloatValue value = fit(candidate, random);
        history.add(value);
        return value;
    }

    private FloatValue fit(FloatValue candidate, Random random) {
        if (domain.contains(candidate)) {
            return candidate;
        }
        return domain.contains(candidate.negate()) ? candidate.negate() : ranges.draw(random);
    }
}
