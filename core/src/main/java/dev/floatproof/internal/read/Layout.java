package dev.floatproof.internal.read;

import dev.floatproof.internal.Contents;
import dev.floatproof.internal.External;
import dev.floatproof.internal.TensorCells;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.view.Libraries;
import dev.floatproof.internal.view.LibraryView;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How the instances of one class are read.
 *
 * @param reading gives an instance's node, or else another object to read in its place
 * @param isFlat whether an instance holds no other objects, and so cannot be part of a cycle
 */
record Layout(Function<Object, @Nullable Object> reading, boolean isFlat) {
    private static final Layout UNREADABLE = flat(instance -> new Node.Unreadable(instance.getClass()));

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return classify(type);
        }
    };

    static Layout of(Object instance) {
        return LAYOUTS.get(instance.getClass());
    }

    static Layout flat(Function<Object, @Nullable Object> reading) {
        return new Layout(reading, true);
    }

    static Layout nested(Function<Object, @Nullable Object> reading) {
        return new Layout(reading, false);
    }

    static Layout ofMembers(Object kind, List<Member> members) {
        return nested(instance -> new Node.Fields(kind, instance, members));
    }

    static Layout classify(Class<?> type) {
        if (Node.class.isAssignableFrom(type)) {
            return flat(node -> node);
        }
        if (External.class.isAssignableFrom(type)) {
            return flat(external -> Contents.of((External) external).get());
        }
        if (type == TensorCells.class) {
            return flat(cells -> Tensors.read((TensorCells) cells));
        }
        Layout known = JdkLayouts.of(type);
        if (known != null) {
            return known;
        }
        LibraryView view = Libraries.viewFor(type);
        if (view != null) {
            return withAddedFields(type, view::leavesFieldsOf, view.reading());
        }
        if (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
            return withAddedFields(type, owner -> !Libraries.makesCollections(owner), JdkLayouts.contentOf(type));
        }
        if (Map.Entry.class.isAssignableFrom(type) && (Members.isJdk(type) || Libraries.makesCollections(type))) {
            return ofMembers(Map.Entry.class, JdkLayouts.entryMembers());
        }
        List<Member> members = Members.of(type, owner -> true);
        if (members == null) {
            return UNREADABLE;
        }
        // A JDK class with no visible state, such as Object, can only be told apart by equals.
        return members.isEmpty() && Members.isJdk(type) ? flat(Node.Value::new) : ofMembers(type, members);
    }

    /** The rule for storage: the content, and every field of each class that is neither the JDK's nor the library's. */
    private static Layout withAddedFields(
            Class<?> type, Predicate<Class<?>> isUsers, Function<Object, @Nullable Object> content) {
        List<Member> added = Members.of(type, owner -> !Members.isJdk(owner) && isUsers.test(owner));
        if (added == null) {
            return UNREADABLE;
        }
        return nested(
                added.isEmpty()
                        ? content
                        : instance -> new Node.Extended(
                                new Node.Fields(type, instance, added),
                                Objects.requireNonNullElse(content.apply(instance), Node.Value.NULL)));
    }
}
