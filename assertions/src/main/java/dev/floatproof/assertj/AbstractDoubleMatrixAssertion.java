package dev.floatproof.assertj;

import java.util.Comparator;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.assertj.core.api.Condition;
import org.assertj.core.api.Double2DArrayAssert;
import org.assertj.core.data.Index;
import org.assertj.core.description.Description;
import org.assertj.core.presentation.Representation;
import org.jspecify.annotations.Nullable;

/**
 * Keeps our type through AssertJ's fluent methods, which return its concrete {@link Double2DArrayAssert}.
 *
 * @param <SELF> the type that fluent methods return
 * @param <ACTUAL> the actual's type, which AssertJ's soft {@code asInstanceOf} reads from this position
 */
@SuppressWarnings("unchecked") // each of those methods returns this
public abstract class AbstractDoubleMatrixAssertion<SELF extends AbstractDoubleMatrixAssertion<SELF, ACTUAL>, ACTUAL>
        extends Double2DArrayAssert {
    AbstractDoubleMatrixAssertion(double @Nullable [][] actual) {
        super(actual);
    }

    @Override
    public SELF describedAs(Description description) {
        return (SELF) super.describedAs(description);
    }

    @Override
    public SELF as(Description description) {
        return (SELF) super.as(description);
    }

    @Override
    public SELF as(String description, Object... args) {
        return (SELF) super.as(description, args);
    }

    @Override
    public SELF as(Supplier<String> description) {
        return (SELF) super.as(description);
    }

    @Override
    public SELF describedAs(String description, Object... args) {
        return (SELF) super.describedAs(description, args);
    }

    @Override
    public SELF describedAs(Supplier<String> description) {
        return (SELF) super.describedAs(description);
    }

    @Override
    public SELF contains(double[] values, Index index) {
        return (SELF) super.contains(values, index);
    }

    @Override
    public SELF doesNotContain(double[] values, Index index) {
        return (SELF) super.doesNotContain(values, index);
    }

    @Override
    public SELF hasDimensions(int rows, int columns) {
        return (SELF) super.hasDimensions(rows, columns);
    }

    @Override
    public SELF hasNumberOfRows(int rows) {
        return (SELF) super.hasNumberOfRows(rows);
    }

    @Override
    public SELF hasSameDimensionsAs(Object array) {
        return (SELF) super.hasSameDimensionsAs(array);
    }

    @Override
    public SELF isDeepEqualTo(double[][] expected) {
        return (SELF) super.isDeepEqualTo(expected);
    }

    @Override
    public SELF isEqualTo(Object expected) {
        return (SELF) super.isEqualTo(expected);
    }

    @Override
    public SELF isNotEmpty() {
        return (SELF) super.isNotEmpty();
    }

    @Override
    public <X> SELF isInstanceOfSatisfying(Class<X> type, Consumer<X> requirements) {
        return (SELF) super.isInstanceOfSatisfying(type, requirements);
    }

    @Override
    public SELF has(Condition<? super double[][]> condition) {
        return (SELF) super.has(condition);
    }

    @Override
    public SELF doesNotHave(Condition<? super double[][]> condition) {
        return (SELF) super.doesNotHave(condition);
    }

    @Override
    public SELF is(Condition<? super double[][]> condition) {
        return (SELF) super.is(condition);
    }

    @Override
    public SELF isNot(Condition<? super double[][]> condition) {
        return (SELF) super.isNot(condition);
    }

    @Override
    public SELF satisfies(Condition<? super double[][]> condition) {
        return (SELF) super.satisfies(condition);
    }

    @Override
    public SELF hasSameClassAs(Object other) {
        return (SELF) super.hasSameClassAs(other);
    }

    @Override
    public SELF doesNotHaveSameClassAs(Object other) {
        return (SELF) super.doesNotHaveSameClassAs(other);
    }

    @Override
    public SELF hasSameHashCodeAs(Object other) {
        return (SELF) super.hasSameHashCodeAs(other);
    }

    @Override
    public SELF doesNotHaveSameHashCodeAs(Object other) {
        return (SELF) super.doesNotHaveSameHashCodeAs(other);
    }

    @Override
    public SELF hasToString(String text) {
        return (SELF) super.hasToString(text);
    }

    @Override
    public SELF hasToString(String text, Object... args) {
        return (SELF) super.hasToString(text, args);
    }

    @Override
    public SELF doesNotHaveToString(String text) {
        return (SELF) super.doesNotHaveToString(text);
    }

    @Override
    public SELF doesNotHaveToString(String text, Object... args) {
        return (SELF) super.doesNotHaveToString(text, args);
    }

    @Override
    public SELF matches(Predicate<? super double[][]> predicate) {
        return (SELF) super.matches(predicate);
    }

    @Override
    public SELF matches(Predicate<? super double[][]> predicate, String description) {
        return (SELF) super.matches(predicate, description);
    }

    @Override
    public SELF doesNotMatch(Predicate<? super double[][]> predicate) {
        return (SELF) super.doesNotMatch(predicate);
    }

    @Override
    public SELF doesNotMatch(Predicate<? super double[][]> predicate, String description) {
        return (SELF) super.doesNotMatch(predicate, description);
    }

    @Override
    public SELF isExactlyInstanceOf(Class<?> type) {
        return (SELF) super.isExactlyInstanceOf(type);
    }

    @Override
    public SELF isNotExactlyInstanceOf(Class<?> type) {
        return (SELF) super.isNotExactlyInstanceOf(type);
    }

    @Override
    public SELF isInstanceOf(Class<?> type) {
        return (SELF) super.isInstanceOf(type);
    }

    @Override
    public SELF isNotInstanceOf(Class<?> type) {
        return (SELF) super.isNotInstanceOf(type);
    }

    @Override
    public SELF isInstanceOfAny(Class<?>... types) {
        return (SELF) super.isInstanceOfAny(types);
    }

    @Override
    public SELF isNotInstanceOfAny(Class<?>... types) {
        return (SELF) super.isNotInstanceOfAny(types);
    }

    @Override
    public SELF isOfAnyClassIn(Class<?>... types) {
        return (SELF) super.isOfAnyClassIn(types);
    }

    @Override
    public SELF isNotOfAnyClassIn(Class<?>... types) {
        return (SELF) super.isNotOfAnyClassIn(types);
    }

    @Override
    public SELF isIn(Iterable<?> values) {
        return (SELF) super.isIn(values);
    }

    @Override
    public SELF isIn(Object... values) {
        return (SELF) super.isIn(values);
    }

    @Override
    public SELF isNotIn(Iterable<?> values) {
        return (SELF) super.isNotIn(values);
    }

    @Override
    public SELF isNotIn(Object... values) {
        return (SELF) super.isNotIn(values);
    }

    @Override
    public SELF isNotEqualTo(Object other) {
        return (SELF) super.isNotEqualTo(other);
    }

    @Override
    public SELF isNotNull() {
        return (SELF) super.isNotNull();
    }

    @Override
    public SELF isSameAs(Object other) {
        return (SELF) super.isSameAs(other);
    }

    @Override
    public SELF isNotSameAs(Object other) {
        return (SELF) super.isNotSameAs(other);
    }

    @Override
    public SELF overridingErrorMessage(String message, Object... args) {
        return (SELF) super.overridingErrorMessage(message, args);
    }

    @Override
    public SELF overridingErrorMessage(Supplier<String> message) {
        return (SELF) super.overridingErrorMessage(message);
    }

    @Override
    public SELF withFailMessage(String message, Object... args) {
        return (SELF) super.withFailMessage(message, args);
    }

    @Override
    public SELF withFailMessage(Supplier<String> message) {
        return (SELF) super.withFailMessage(message);
    }

    @Override
    public SELF usingComparator(Comparator<? super double[][]> comparator) {
        return (SELF) super.usingComparator(comparator);
    }

    @Override
    public SELF usingComparator(Comparator<? super double[][]> comparator, String description) {
        return (SELF) super.usingComparator(comparator, description);
    }

    @Override
    public SELF usingDefaultComparator() {
        return (SELF) super.usingDefaultComparator();
    }

    @Override
    public SELF usingEquals(BiPredicate<? super double[][], ? super double[][]> equals) {
        return (SELF) super.usingEquals(equals);
    }

    @Override
    public SELF usingEquals(BiPredicate<? super double[][], ? super double[][]> equals, String description) {
        return (SELF) super.usingEquals(equals, description);
    }

    @Override
    public SELF withRepresentation(Representation representation) {
        return (SELF) super.withRepresentation(representation);
    }

    @Override
    public SELF withThreadDumpOnError() {
        return (SELF) super.withThreadDumpOnError();
    }
}
