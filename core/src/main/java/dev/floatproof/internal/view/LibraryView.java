package dev.floatproof.internal.view;

import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a library's type is read.
 *
 * @param types matches the name of the type, or of one of its supertypes
 * @param covered matches the names of the classes whose fields the reading stands for
 * @param reading gives a node, or another object to read in its place
 */
public record LibraryView(Pattern types, Pattern covered, Function<Object, @Nullable Object> reading) {
    /** Returns a view of the types that a regular expression names, after the prefix of a library's packages. */
    static LibraryView of(String library, String types, Function<Object, @Nullable Object> reading) {
        String prefix = Pattern.quote(library);
        return new LibraryView(Pattern.compile(prefix + "(?:" + types + ")"), Pattern.compile(prefix + ".*"), reading);
    }

    /** Returns whether a class's fields are left to compare besides the reading. */
    public boolean leavesFieldsOf(Class<?> owner) {
        return !covered.matcher(owner.getName()).matches();
    }
}
