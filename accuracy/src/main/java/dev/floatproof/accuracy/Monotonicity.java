package dev.floatproof.accuracy;

import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Failures;
import dev.floatproof.internal.report.Report;
import dev.floatproof.internal.report.Values;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** Checks a function of one argument between successive inputs and, in a sample, between each and its neighbours. */
final class Monotonicity {
    enum Direction {
        INCREASING("never to fall"),
        DECREASING("never to rise"),
        EITHER("not both to rise and to fall");

        private final String goal;

        Direction(String goal) {
            this.goal = goal;
        }
    }

    private record Step(double from, double fromValue, double to, double toValue) {}

    private final Subject subject;
    private final Direction direction;
    private @Nullable Step rise;
    private @Nullable Step fall;
    private double last = Double.NaN;
    private double lastValue;
    private boolean compared;

    Monotonicity(Subject subject, Direction direction) {
        if (subject.arity() != 1) {
            throw new IllegalArgumentException(
                    "monotonicity needs a function of one argument; fix the other in a lambda");
        }
        this.subject = subject;
        this.direction = direction;
    }

    void check(Inputs inputs) {
        Batch room = new Batch(Inputs.MAX_BATCH);
        double[] xs = room.xs;
        boolean sampled = !inputs.sampledRanges().isEmpty();
        for (long batch = 0, batches = inputs.batches(); batch < batches; batch++) {
            Sweeper.stopIfInterrupted();
            for (int i = 0, count = inputs.fill(batch, room); i < count; i++) {
                for (int side = sampled ? -1 : 0; side <= (sampled ? 1 : 0); side++) {
                    visit(side == 0 ? xs[i] : inputs.range().step(xs[i], side));
                }
            }
        }
        if (!compared) {
            throw new IllegalArgumentException("monotonicity needs at least two different inputs");
        }
    }

    private void visit(double x) {
        if (Double.isNaN(x) || subject.excludes(Arguments.of(x))) {
            return;
        }
        double value = subject.apply(Arguments.of(x));
        if (Double.isNaN(value)) {
            throw failure("it is NaN at " + subject.literal(x), List.of());
        }
        // -0.0 comes before 0.0, and a function can jump between them.
        if (!Double.isNaN(last) && Double.compare(x, last) != 0) {
            compared = true;
            if (value != lastValue) {
                addStep(x, value);
            }
        }
        last = x;
        lastValue = value;
    }

    private void addStep(double x, double value) {
        boolean isForward = Double.compare(x, last) > 0;
        boolean rises = (value > lastValue) == isForward;
        if ((rises ? rise : fall) != null) {
            return;
        }
        Step step = isForward ? new Step(last, lastValue, x, value) : new Step(x, value, last, lastValue);
        if (rises) {
            rise = step;
        } else {
            fall = step;
        }
        if (direction == Direction.EITHER && rise != null && fall != null) {
            throw failure("it " + words(rise) + " and " + words(fall), List.of(rise, fall));
        }
        if (direction == (rises ? Direction.DECREASING : Direction.INCREASING)) {
            throw failure("it " + words(step), List.of(step));
        }
    }

    private String words(Step step) {
        return (step.toValue > step.fromValue ? "rises" : "falls") + " between " + subject.literal(step.from) + " and "
                + subject.literal(step.to);
    }

    private AssertionFailedError failure(String found, List<Step> steps) {
        List<Fact> facts = steps.stream()
                .flatMap(step -> Stream.of(fact(step.from, step.fromValue), fact(step.to, step.toValue)))
                .toList();
        return Failures.error(
                new Report("expected the function " + direction.goal + " but " + found, facts).toString(),
                direction.goal,
                found);
    }

    private Fact fact(double x, double value) {
        return Values.fact("f(" + subject.literal(x) + ")", subject.format().round(value));
    }
}
