package dev.floatproof.jqwik;

import dev.floatproof.format.FloatValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Shrinks related numbers: by dropping some, by moving those of like magnitude together, then one by one.
 *
 * @param resumeAt the number that was last simplified alone, or the size; to start over each time would take cubic time
 */
record ShrinkingSequence(List<ShrinkingNumber> numbers, Domain domain, int minSize, int resumeAt)
        implements Shrinking<ShrinkingSequence> {
    ShrinkingSequence(List<ShrinkingNumber> numbers, Domain domain, int minSize) {
        this(numbers, domain, minSize, numbers.size());
    }

    static ShrinkingSequence of(List<FloatValue> values, Domain domain, int minSize) {
        return new ShrinkingSequence(
                values.stream().map(value -> ShrinkingNumber.of(value, domain)).toList(), domain, minSize);
    }

    List<FloatValue> values() {
        return numbers.stream().map(ShrinkingNumber::value).toList();
    }

    @Override
    public Stream<ShrinkingSequence> candidates() {
        OptionalInt bisecting =
                indexes().filter(i -> numbers.get(i).isBisecting()).findFirst();
        if (bisecting.isPresent()) {
            return alone(bisecting.getAsInt());
        }
        Stream<Supplier<Stream<ShrinkingSequence>>> stages = Stream.of(
                () -> IntStream.range(resumeAt, numbers.size()).boxed().flatMap(this::alone),
                this::shortened,
                this::flattened,
                () -> indexes().boxed().flatMap(this::together),
                () -> IntStream.range(0, resumeAt).boxed().flatMap(this::alone));
        return stages.flatMap(Supplier::get);
    }

    @Override
    public Stream<ShrinkingSequence> lastResort() {
        return indexes().boxed().flatMap(i -> numbers.get(i).lastResort().map(number -> with(i, number)));
    }

    @Override
    public long[] distance() {
        return LongStream.concat(
                        LongStream.of(numbers.size()),
                        numbers.stream().map(ShrinkingNumber::distance).flatMapToLong(Arrays::stream))
                .toArray();
    }

    private Stream<ShrinkingSequence> shortened() {
        return chunks(numbers.size() - minSize, 1).map(chunk -> {
            List<ShrinkingNumber> rest = new ArrayList<>(numbers);
            rest.subList(chunk.from, chunk.to).clear();
            return new ShrinkingSequence(rest, domain, minSize);
        });
    }

    /** Sets whole runs to the simplest value, for sequences that cannot get shorter. */
    private Stream<ShrinkingSequence> flattened() {
        ShrinkingNumber simplest = ShrinkingNumber.of(
                domain.edgeCases().stream()
                        .min(Comparator.comparing(Simplicity::rank, Arrays::compare))
                        .orElseGet(() -> domain.ends().findFirst().orElseThrow()),
                domain);
        return chunks(numbers.size(), 2)
                .filter(chunk ->
                        numbers.subList(chunk.from, chunk.to).stream().anyMatch(number -> isNearer(simplest, number)))
                .map(chunk -> {
                    List<ShrinkingNumber> changed = new ArrayList<>(numbers);
                    changed.subList(chunk.from, chunk.to)
                            .replaceAll(number -> isNearer(simplest, number) ? simplest : number);
                    return new ShrinkingSequence(changed, domain, minSize);
                });
    }

    /** Simplifies one number, while later ones of nearly its magnitude keep their steps and signs relative to it. */
    private Stream<ShrinkingSequence> together(int lead) {
        FloatValue leader = numbers.get(lead).value();
        List<Integer> followers = IntStream.range(lead + 1, numbers.size())
                .filter(i -> follows(numbers.get(i).value(), leader))
                .boxed()
                .toList();
        if (followers.isEmpty() || leader.isZero()) {
            return Stream.empty();
        }
        return Simplicity.simplerThan(leader, domain)
                .filter(FloatValue::isFinite)
                .map(simpler -> ShrinkingNumber.of(simpler, domain))
                .filter(simpler -> isNearer(simpler, numbers.get(lead)))
                .flatMap(simpler -> {
                    List<ShrinkingNumber> changed = new ArrayList<>(numbers);
                    changed.set(lead, simpler);
                    for (int i : followers) {
                        FloatValue old = numbers.get(i).value();
                        BigInteger magnitude = simpler.value()
                                .abs()
                                .bits()
                                .add(old.abs().bits())
                                .subtract(leader.abs().bits());
                        boolean negative = simpler.value().isNegative() ^ leader.isNegative() ^ old.isNegative();
                        BigInteger key = negative ? magnitude.not() : magnitude;
                        if (magnitude.signum() < 0 || domain.spanOf(key) == null) {
                            return Stream.empty();
                        }
                        changed.set(i, ShrinkingNumber.of(Span.valueAt(domain.format(), key), domain));
                    }
                    return Stream.of(new ShrinkingSequence(changed, domain, minSize));
                });
    }

    private static boolean follows(FloatValue value, FloatValue leader) {
        return !value.isNaN()
                && !leader.isNaN()
                && value.abs().bits().subtract(leader.abs().bits()).bitLength()
                        < value.format().fractionBits();
    }

    private Stream<ShrinkingSequence> alone(int index) {
        return numbers.get(index).candidates().map(number -> with(index, number));
    }

    private ShrinkingSequence with(int index, ShrinkingNumber number) {
        List<ShrinkingNumber> changed = new ArrayList<>(numbers);
        changed.set(index, number);
        return new ShrinkingSequence(changed, domain, minSize, index);
    }

    private static boolean isNearer(ShrinkingNumber candidate, ShrinkingNumber current) {
        return Arrays.compare(candidate.distance(), current.distance()) < 0;
    }

    private record Chunk(int from, int to) {}

    /** Runs that cover the sequence, of halving lengths. */
    private Stream<Chunk> chunks(int longest, int shortest) {
        return IntStream.iterate(longest, length -> length >= shortest, length -> length / 2)
                .boxed()
                .flatMap(length -> IntStream.iterate(0, from -> from < numbers.size(), from -> from + length)
                        .mapToObj(from -> new Chunk(from, Math.min(from + length, numbers.size()))));
    }

    private IntStream indexes() {
        return IntStream.range(0, numbers.size());
    }
}
