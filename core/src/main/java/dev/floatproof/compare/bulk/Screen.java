package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.format.FloatFormat;
import java.util.ArrayList;
import java.util.List;

/**
 * A fast test that proves pairs to be clearly inside a tolerance. It may fail to prove pairs that are inside, which then
 * go to the exact rule; it never proves one that is not.
 */
interface Screen {
    /** Returns true only if every pair from {@code from} up to {@code to} is close. */
    boolean proves(Numbers actual, Numbers expected, int from, int to);

    /**
     * Returns the screens worth trying for a tolerance, the cheapest first. With {@code inPlace} they read arrays where
     * they lie, and otherwise through small copies.
     */
    static List<Screen> allFor(Tolerance tolerance, Numbers actual, Numbers expected, boolean inPlace) {
        FloatFormat format = actual.format();
        boolean wide = format == FloatFormat.BINARY64 || expected.format() == FloatFormat.BINARY64;
        List<Screen> screens = new ArrayList<>();
        if (actual instanceof Numbers.Shorts
                && expected instanceof Numbers.Shorts
                && tolerance.ulpsPart().isPresent()) {
            screens.add(new BitsScreen(tolerance.ulpsPart().getAsLong(), format));
        }
        for (Margin margin : Margin.allFor(tolerance, format, wide ? FloatFormat.BINARY64 : FloatFormat.BINARY32)) {
            screens.add(wide ? new DoubleScreen(margin, inPlace) : new FloatScreen(margin, inPlace));
        }
        screens.add(new NonFiniteScreen(tolerance, format, inPlace));
        return screens;
    }
}
