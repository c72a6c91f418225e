package dev.floatproof.internal.report;

import dev.floatproof.compare.Tolerance;
import org.jspecify.annotations.Nullable;

/** Methods that do nothing until Floatproof's agent, which has its own copy of this library, rewrites them. */
public final class AgentHooks {
    private AgentHooks() {}

    /** Tells the agent of a comparison that passed under a tolerance. */
    public static void passed(Object expected, Object actual, Tolerance tolerance) {}

    /** Returns what the agent knows of where a NaN, given as the bits of a double, was made. */
    static @Nullable String originOf(long bits) {
        return null;
    }

    /** Returns whether a NaN's payload is the agent's mark, and not the user's. */
    static boolean isTraced(long bits) {
        return false;
    }
}
