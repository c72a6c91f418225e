package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.format.FloatFormat;
import java.util.ArrayList;
import java.util.List;

/**
 * A fast test that proves a stretch of pairs to be clearly inside a tolerance. It may fail to prove a stretch that is
 * inside, which then goes to the exact rule; it never proves one that is not.
 */
interface Screen {
    /** Returns true only if every pair from {@code from} up to {@code to} is accepted. */
    boolean proves(Numbers actual, Numbers expected, int from, int to);

    /** Returns the screens worth trying for a tolerance, the cheapest first. */
    static List<Screen> allFor(Tolerance tolerance, Numbers actual, Numbers expected) {
        FloatFormat format = actual.format();
        boolean wide = format == FloatFormat.BINARY64 || expected.format() == FloatFormat.BINARY64;
        FloatFormat lanes = wide ? FloatFormat.BINARY64 : FloatFormat.BINARY32;
        List<Screen> screens = new ArrayList<>();
        if (actual instanceof Numbers.Shorts && expected instanceof Numbers.Shorts) {
            BitsScreen.of(tolerance, format).ifPresent(screens::add);
        }
        for (Margin margin : Margin.allFor(tolerance, format, lanes)) {
            screens.add(wide ? new DoubleScreen(margin) : new FloatScreen(margin));
        }
        return screens;
    }
}
