package dev.floatproof.jqwik;

import dev.floatproof.format.EdgeValue;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A set of bit patterns that is never empty, and the requests that made it. */
record Domain(FloatFormat format, List<Span> spans, List<String> requests) {
    static Domain all(FloatFormat format) {
        return new Domain(format, Spans.ofClasses(format, FloatClass.ZERO, FloatClass.QUIET_NAN), List.of());
    }

    Domain intersect(String request, List<Span> allowed) {
        List<Span> left = spans.stream()
                .flatMap(span -> allowed.stream().map(span::overlap))
                .filter(span -> span.size().signum() > 0)
                .toList();
        List<String> all =
                Stream.concat(requests.stream(), Stream.of(request)).distinct().toList();
        if (left.isEmpty()) {
            throw new IllegalArgumentException("no " + format.describe() + " is " + String.join(" and ", all));
        }
        return new Domain(format, left, all);
    }

    boolean contains(FloatValue value) {
        return spanOf(Span.keyOf(value)) != null;
    }

    @Nullable
    Span spanOf(BigInteger key) {
        for (Span span : spans) {
            if (span.contains(key)) {
                return span;
            }
        }
        return null;
    }

    BigInteger size() {
        return spans.stream().map(Span::size).reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** Concatenated, since an iterator over {@code flatMap} would buffer a whole span. */
    Stream<FloatValue> values() {
        return spans.stream()
                .map(span -> Stream.iterate(span.low(), span::contains, BigInteger.ONE::add))
                .reduce(Stream::concat)
                .orElseThrow()
                .map(key -> Span.valueAt(format, key));
    }

    Stream<FloatValue> ends() {
        return spans.stream()
                .flatMap(span -> Stream.of(span.low(), span.high()))
                .map(key -> Span.valueAt(format, key));
    }

    /** The most telling first, since jqwik gives later parameters only a few. */
    List<FloatValue> edgeCases() {
        List<FloatValue> edges = format.edgeValues().stream()
                .map(EdgeValue::value)
                .filter(this::contains)
                .toList();
        Stream<FloatValue> ownEnds = ends().filter(end -> !end.isNaN() && !edges.contains(end));
        return Stream.concat(ownEnds, edges.stream()).distinct().toList();
    }

    @Override
    public String toString() {
        return "any " + format.describe() + (requests.isEmpty() ? "" : " that is " + String.join(" and ", requests));
    }
}
