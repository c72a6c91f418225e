package dev.floatproof.compare.graph;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The state of a collection class besides its elements. A field counts unless it looks like their storage, since a field
 * wrongly compared fails with its name, and one wrongly skipped passes in silence.
 *
 * @param data the fields to compare between two instances of the class
 * @param suspects a list's fields that look like storage, to compare where they turn out not to be
 * @param isMoreThanElements whether some are surely no storage, so that no other class of collection can match
 */
record CollectionFields(List<Field> data, List<Member> suspects, boolean isMoreThanElements) {
    private static final Set<Class<?>> NEVER_STORAGE =
            Set.of(double.class, float.class, Double.class, Float.class, String.class);
    private static final Pattern DERIVED = Pattern.compile("(?i)_?(size|modcount|hash(code)?)");
    private static final Pattern BOOKKEEPING = Pattern.compile(
            "(?i)_?(count|length|len|n|capacity|offset|head|tail|start|end|(from|to)(index)?|mask|threshold)");

    static CollectionFields of(Class<?> collection, boolean isList) {
        List<Field> own = Member.fieldsOf(collection)
                .filter(field -> !Layout.isJdk(field.getDeclaringClass()) && !Member.isOuter(field.getName()))
                .toList();
        if (isStoredByJdk(collection)) {
            return new CollectionFields(own, List.of(), !own.isEmpty());
        }
        boolean severalArrays =
                own.stream().filter(CollectionFields::holdsNumbers).count() > 1;
        boolean severalStores =
                own.stream().filter(CollectionFields::couldHoldElements).count() > 1;
        Predicate<Field> surelyData = field -> NEVER_STORAGE.contains(field.getType())
                || field.getType().isEnum()
                || (severalArrays && holdsNumbers(field));
        Predicate<Field> looksLikeStorage =
                field -> isIntNamed(field, BOOKKEEPING) || (!severalStores && couldHoldElements(field));
        List<Field> counted =
                own.stream().filter(surelyData.or(field -> !isMachinery(field))).toList();
        return new CollectionFields(
                counted.stream().filter(looksLikeStorage.negate()).toList(),
                isList ? suspects(counted.stream().filter(looksLikeStorage), own) : List.of(),
                own.stream().anyMatch(surelyData));
    }

    /** Fields in a closed module are taken for what they look like, or no library's list could be compared there. */
    private static List<Member> suspects(Stream<Field> fields, List<Field> own) {
        ListStorage storage = new ListStorage(
                open(own, CollectionFields::couldHoldElements), open(own, field -> field.getType() == int.class));
        return fields.filter(Field::trySetAccessible).map(storage::suspect).toList();
    }

    private static List<Member> open(List<Field> fields, Predicate<Field> wanted) {
        return fields.stream()
                .filter(wanted)
                .filter(Field::trySetAccessible)
                .map(Member::reading)
                .toList();
    }

    private static boolean isStoredByJdk(Class<?> collection) {
        Class<?> base = collection;
        while (!Layout.isJdk(base)) {
            base = Objects.requireNonNull(base.getSuperclass());
        }
        return base != Object.class && !Modifier.isAbstract(base.getModifiers());
    }

    private static boolean holdsNumbers(Field field) {
        return field.getType() == double[].class || field.getType() == float[].class;
    }

    private static boolean couldHoldElements(Field field) {
        Class<?> type = field.getType();
        return type.isArray()
                || type == Object.class
                || Stream.of(Iterable.class, Map.class, Buffer.class).anyMatch(store -> store.isAssignableFrom(type));
    }

    /** What two collections with the same content may well differ in. */
    private static boolean isMachinery(Field field) {
        Class<?> type = field.getType();
        return Modifier.isTransient(field.getModifiers())
                || isIntNamed(field, DERIVED)
                || type == Comparator.class
                || type.getPackageName().equals("java.util.function")
                || isNode(type.isArray() ? type.getComponentType() : type);
    }

    private static boolean isIntNamed(Field field, Pattern names) {
        return field.getType() == int.class && names.matcher(field.getName()).matches();
    }

    private static boolean isNode(Class<?> type) {
        return !Layout.isJdk(type) && Member.fieldsOf(type).anyMatch(link -> link.getType() == type);
    }
}
