package dev.floatproof.compare.graph;

import java.util.Collection;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The containers that a walk has found to be lists' storage. Each is searched once, since every row of a matrix may view it. */
final class KnownStores {
    private final IdentityHashMap<@Nullable Object, Member> holders = new IdentityHashMap<>(1);

    /** Returns whether a member, which has this value, only serves its owner's elements. */
    boolean isStorage(Member member, Object owner, @Nullable Object value) {
        if (!holders.isEmpty() && member.equals(holders.get(value))) {
            return true;
        }
        boolean isStorage = member.isStorageIn().test(owner);
        // A position is true of one list only, and anything holds no elements.
        if (isStorage && !(value instanceof Integer) && !((Collection<?>) owner).isEmpty()) {
            holders.put(value, member);
        }
        return isStorage;
    }
}
