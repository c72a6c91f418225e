package dev.floatproof.jqwik;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Scalars;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCases;
import net.jqwik.api.ExhaustiveGenerator;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import org.jspecify.annotations.Nullable;

/**
 * An immutable arbitrary over some of a format's bit patterns. Each refinement narrows the set, which is then generated
 * directly, never by filtering. One that leaves nothing throws an {@link IllegalArgumentException} that says why.
 *
 * @param <T> the type that carries the bits
 */
public final class FloatingArbitrary<T> implements Arbitrary<T> {
    private final Domain domain;
    private final Class<T> type;
    private final Mixture mixture;

    /** jqwik asks for it on every try. */
    private final int hash;

    FloatingArbitrary(Domain domain, Class<T> type) {
        this.domain = domain;
        this.type = type;
        mixture = new Mixture(domain);
        hash = Objects.hash(domain, type);
    }

    /** Leaves out the infinities and NaNs. */
    public FloatingArbitrary<T> finite() {
        return ofClasses("finite", FloatClass.ZERO, FloatClass.NORMAL);
    }

    /** Leaves out the NaNs. */
    public FloatingArbitrary<T> notNaN() {
        return ofClasses("not NaN", FloatClass.ZERO, FloatClass.INFINITE);
    }

    /** Keeps the normal numbers. */
    public FloatingArbitrary<T> normal() {
        return ofClasses("normal", FloatClass.NORMAL, FloatClass.NORMAL);
    }

    /** Keeps the subnormal numbers. */
    public FloatingArbitrary<T> subnormal() {
        return ofClasses("subnormal", FloatClass.SUBNORMAL, FloatClass.SUBNORMAL);
    }

    /** Keeps the NaNs: quiet and signalling, of both signs, with any payload. */
    public FloatingArbitrary<T> nan() {
        return ofClasses("NaN", FloatClass.SIGNALING_NAN, FloatClass.QUIET_NAN);
    }

    /** Keeps the quiet NaNs. */
    public FloatingArbitrary<T> quietNaN() {
        return ofClasses("a quiet NaN", FloatClass.QUIET_NAN, FloatClass.QUIET_NAN);
    }

    /** Keeps the signalling NaNs. */
    public FloatingArbitrary<T> signalingNaN() {
        return ofClasses("a signaling NaN", FloatClass.SIGNALING_NAN, FloatClass.SIGNALING_NAN);
    }

    /** Keeps the {@linkplain FloatFormat#edgeValues edge values} other than NaN. */
    public FloatingArbitrary<T> boundaries() {
        return with("a boundary", Spans.boundaries(format()));
    }

    /** Keeps the values above zero, infinity included. */
    public FloatingArbitrary<T> positive() {
        return with("positive", Spans.between(format(), 0, false, Double.POSITIVE_INFINITY, true));
    }

    /** Keeps the values below zero, infinity included. */
    public FloatingArbitrary<T> negative() {
        return with("negative", Spans.between(format(), Double.NEGATIVE_INFINITY, true, 0, false));
    }

    /** Keeps the patterns whose sign bit is set, or those where it is clear. This applies to zeros and NaNs too. */
    public FloatingArbitrary<T> withSignBit(boolean set) {
        return with(set ? "with the sign bit set" : "with the sign bit clear", Spans.withSignBit(format(), set));
    }

    /** Keeps a closed range. */
    public FloatingArbitrary<T> between(double min, double max) {
        return between(min, true, max, true);
    }

    /**
     * Keeps a range whose ends may be infinite. The ends are real numbers and are not rounded to the format. A closed end
     * at zero includes both zeros, and an open one excludes both.
     */
    public FloatingArbitrary<T> between(double min, boolean minIncluded, double max, boolean maxIncluded) {
        String range =
                (minIncluded ? "[" : "(") + FloatValue.of(min) + ", " + FloatValue.of(max) + (maxIncluded ? "]" : ")");
        if (Double.isNaN(min) || Double.isNaN(max) || min > max) {
            throw new IllegalArgumentException(
                    "the range " + range + (min > max ? " has its ends reversed" : " has a NaN for an end"));
        }
        return with("in " + range, Spans.between(format(), min, minIncluded, max, maxIncluded));
    }

    /** Keeps the values of either sign whose magnitude is in a closed range. Zero is never among them. */
    public FloatingArbitrary<T> magnitudeBetween(double min, double max) {
        String request = "of a magnitude from " + FloatValue.of(min) + " to " + FloatValue.of(max);
        if (!(min >= 0 && min <= max)) {
            throw new IllegalArgumentException("no value is " + request + "; the ends must rise from zero or more");
        }
        return with(request, Spans.magnitudeBetween(format(), min, max, false));
    }

    /** Keeps zero and the magnitudes from 1e-6 to 1e6, so that ordinary arithmetic does not overflow or underflow. */
    public FloatingArbitrary<T> moderate() {
        return with("moderate", Spans.magnitudeBetween(format(), 1e-6, 1e6, true));
    }

    /** Keeps the finite values at most so many steps from the one nearest to {@code centre}. */
    public FloatingArbitrary<T> near(double centre, long ulps) {
        String request = "within " + Tolerance.ulps(ulps).describe() + " of " + FloatValue.of(centre);
        FloatValue rounded = format().round(centre);
        if (!rounded.isFinite()) {
            throw new IllegalArgumentException(
                    "no value is " + request + ", which is not finite in " + format().describe());
        }
        return with(request, Spans.near(rounded, ulps)).finite();
    }

    @Override
    public RandomGenerator<T> generator(int genSize) {

        return random -> shrinkable(mixture.draw(random, History.of(random)));
    }

    /** The mixture has its own edge values. jqwik still tries each edge case once, but need not keep repeating them. */
    @Override
    public RandomGenerator<T> generator(int genSize, boolean withEdgeCases) {
        return generator(genSize);
    }

    @Override
    public EdgeCases<T> edgeCases(int maxEdgeCases) {
        return JqwikInternals.edgeCases(domain.edgeCases().stream().limit(Math.max(maxEdgeCases, 0)), this::shrinkable);
    }

    @Override
    public Optional<ExhaustiveGenerator<T>> exhaustive(long maxNumberOfSamples) {
        return JqwikInternals.exhaustive(
                domain.size(), maxNumberOfSamples, () -> domain.values().map(this::carry));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FloatingArbitrary<?> that && domain.equals(that.domain) && type == that.type;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return domain.toString();
    }

    Mixture mixture() {
        return mixture;
    }

    Domain domain() {
        return domain;
    }

    T carry(FloatValue value) {
        if (type == Short.class) {
            return type.cast(value.bits().shortValue());
        }
        if (type == Byte.class) {
            return type.cast(value.bits().byteValue());
        }
        return type.cast(type == FloatValue.class ? value : Scalars.box(value));
    }

    private Shrinkable<T> shrinkable(FloatValue value) {
        return JqwikInternals.shrinkable(ShrinkingNumber.of(value, domain), number -> carry(number.value()));
    }

    private FloatFormat format() {
        return domain.format();
    }

    private FloatingArbitrary<T> ofClasses(String request, FloatClass first, FloatClass last) {
        return with(request, Spans.ofClasses(format(), first, last));
    }

    private FloatingArbitrary<T> with(String request, List<Span> spans) {
        return new FloatingArbitrary<>(domain.intersect(request, spans), type);
    }
}
