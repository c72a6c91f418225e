package dev.floatproof.jqwik;

import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Draws from a domain: kinds of value, relatives of earlier values, and the domain's own ranges where those miss it. */
final class Mixture {
    private static final int RELATED_PERCENT = 45;
    private static final int RELATED_IN_THEME_PERCENT = 25;
    private static final int RELATED_TO_OTHER_TRY_PERCENT = 8;
    private static final int MAX_REDRAWS = 2;
    private static final int SAME_KIND_PERCENT = 22;
    private static final int NUDGED_PERCENT = 22;
    private static final int SHORTENED_PERCENT = 7;
    private static final int NEGATIVE_PERCENT = 38;
    private static final int OWN_RANGE_PERCENT = 30;

    private final Domain domain;
    private final NotableValues notable;
    private final RangeSampler ranges;
    private final int ownRangePercent;

    Mixture(Domain domain) {
        this.domain = domain;
        notable = NotableValues.of(domain.format());
        ranges = new RangeSampler(domain);
        // The kinds already cover a domain that has most of a sign's patterns.
        ownRangePercent = domain.size().bitLength() >= domain.format().width() - 1
                        && domain.contains(domain.format().maxValue())
                ? 2
                : OWN_RANGE_PERCENT;
    }

    FloatValue draw(Random random, History history) {
        FloatValue value = draw(history.episode(random), history, random);
        // A small domain runs out of new values.
        for (int redraws = 0; history.isSpent(value) && redraws < MAX_REDRAWS; redraws++) {
            value = draw(history.episode(random), history, random);
        }
        return value;
    }

    private FloatValue draw(History.Episode episode, History history, Random random) {
        int relatedPercent = switch (episode.theme()) {
            case FREE -> history.startsTry() ? RELATED_TO_OTHER_TRY_PERCENT : RELATED_PERCENT;
            case SCALED_COPY -> 0;
            default -> history.startsTry() ? 0 : RELATED_IN_THEME_PERCENT;
        };
        return keep(
                !history.isEmpty() && random.nextInt(100) < relatedPercent
                        ? related(history, random)
                        : themed(episode, history, random),
                history,
                random);
    }

    private FloatValue themed(History.Episode episode, History history, Random random) {
        Decks decks = history.decks;
        return switch (episode.theme()) {
            case FREE -> ofKind(decks.deal(ValueKind.BY_WEIGHT, random), decks, random);
            case SAME_KIND -> ofKind(episode.kind(), decks, random);
            case ORDINARY -> decks.deal(ValueKind.ORDINARY, random).draw(notable, decks, random);
            case ONE_EXTREME, OPPOSITE_EXTREMES -> {
                int exponent = notable.extremeExponent(episode.variant());
                boolean isOpposite = episode.theme() == Theme.OPPOSITE_EXTREMES && history.drawsInEpisode() % 2 == 1;
                yield signed(ValueKind.around(domain.format(), isOpposite ? -exponent : exponent, random), random);
            }
            case SCALED_COPY -> {
                int dimensions = episode.length() % 3 == 0 ? 3 : 2;
                yield history.drawsInEpisode() < dimensions
                        ? signed(ValueKind.EVERYDAY.draw(notable, decks, random), random)
                        : domain.format().round(history.ago(dimensions).doubleValue() * (5 * episode.variant() - 2));
            }
        };
    }

    /** Sometimes follows from the sequence before, as a second array parameter often must: alike, parallel or as long. */
    List<FloatValue> drawSequence(Random random, int size, IntPredicate allowsSize) {
        History history = History.of(random);
        List<FloatValue> last = history.lastSequence;
        int choice = last.isEmpty() || !allowsSize.test(last.size()) ? -1 : random.nextInt(16);
        if (choice == 0 || choice == 1) {
            double factor = choice == 0 ? 1 : random.nextInt(-3, 8) + 0.5;
            history.lastSequence = last.stream()
                    .map(value -> fit(domain.format().round(value.doubleValue() * factor), random))
                    .toList();
        } else {
            int length = choice == 2 || choice == 3 ? last.size() : size;
            history.lastSequence = random.nextInt(3) == 0
                    ? drawEpisode(history.decks, random, length)
                    : drawThemed(history.decks, random, length);
        }
        return history.lastSequence;
    }

    private List<FloatValue> drawEpisode(Decks decks, Random random, int size) {
        History history = new History(decks, 0);
        History.Episode episode = history.episode(random);
        return Stream.generate(() -> draw(episode, history, random)).limit(size).toList();
    }

    /** Each sequence has a theme, or a long one would nearly always hold a NaN and a value that swamps the rest. */
    private List<FloatValue> drawThemed(Decks decks, Random random, int size) {
        History history = new History(decks, 0);
        ValueKind kind = decks.deal(ValueKind.BY_WEIGHT, random);
        int theme = random.nextInt(8);
        Relation only = theme < 2 ? Relation.pick(random) : null;
        int related = theme < 4 ? 60 : theme < 6 ? 10 : RELATED_PERCENT;
        int sameKind = theme == 2 || theme == 4 || theme == 5 ? 100 : SAME_KIND_PERCENT;
        int sign = random.nextInt(6);

        List<FloatValue> values = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            kind = random.nextInt(100) < sameKind ? kind : decks.deal(ValueKind.BY_WEIGHT, random);
            FloatValue value = only != null && i > 0
                    ? fit(only.apply(values.get(random.nextInt(i)), random), random)
                    : keep(
                            i > 0 && random.nextInt(100) < related
                                    ? related(history, random)
                                    : ofKind(kind, decks, random),
                            history,
                            random);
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
            values.set(pairs, fit(Relation.ABSORBED.apply(values.getFirst(), random), random));
        }
    }

    private FloatValue related(History history, Random random) {
        return Relation.pick(random).apply(domain.format().round(history.pick(random)), history.ago(2), random);
    }

    private FloatValue ofKind(ValueKind kind, Decks decks, Random random) {
        if (random.nextInt(100) < ownRangePercent) {
            return ranges.draw(random);
        }
        FloatValue drawn = kind.draw(notable, decks, random);
        FloatValue value = random.nextInt(100) < (kind.hasOwnSign() ? 4 : 1) * SHORTENED_PERCENT
                ? shortened(drawn, random)
                : drawn;
        if (kind.hasOwnSign()) {
            return value;
        }
        boolean isNudged = random.nextInt(100) < (kind.isOftenNudged() ? 2 * NUDGED_PERCENT : NUDGED_PERCENT / 2);
        return signed(isNudged ? Relation.ADJACENT.apply(value, random) : value, random);
    }

    /** Keeps only the leading bits, as at the knots of a table and in a value that was once a narrower float. */
    private static FloatValue shortened(FloatValue value, Random random) {
        int fractionBits = value.format().fractionBits();
        int dropped = fractionBits - random.nextInt(fractionBits / 5, fractionBits / 2);
        return value.floatClass() == FloatClass.NORMAL
                ? value.format().fromBits(value.bits().shiftRight(dropped).shiftLeft(dropped))
                : value;
    }

    private static FloatValue signed(FloatValue magnitude, Random random) {
        return random.nextInt(100) < NEGATIVE_PERCENT ? magnitude.negate() : magnitude;
    }

    private FloatValue keep(FloatValue candidate, History history, Random random) {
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
