package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.format.FloatFormat;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A fast test that proves pairs to be clearly inside a tolerance. It may fail to prove a pair that is inside, which then
 * goes to the exact rule; it never proves one that is not.
 */
interface Screen {
    /**
     * Screens the pairs from {@code from} up to {@code to}, and sets the bit of each lane that it could not prove. Lane
     * {@code k} is every {@link #lanes}-th pair, starting at {@code from + k}.
     */
    void markSuspects(Numbers actual, Numbers expected, int from, int to, BitSet suspects);

    int lanes();

    /** Returns the screens worth trying for a tolerance, the cheapest first. */
    static List<Screen> allFor(Tolerance tolerance, Numbers actual, Numbers expected) {
        FloatFormat format = actual.format();
        boolean wide = format == FloatFormat.BINARY64 || expected.format() == FloatFormat.BINARY64;
        List<Screen> screens = new ArrayList<>();
        if (actual instanceof Numbers.Shorts
                && expected instanceof Numbers.Shorts
                && tolerance.ulpsPart().isPresent()) {
            screens.add(new BitsScreen(tolerance.ulpsPart().getAsLong(), format));
        }
        for (Margin margin : Margin.allFor(tolerance, format, wide ? FloatFormat.BINARY64 : FloatFormat.BINARY32)) {
            screens.add(wide ? new DoubleScreen(margin) : new FloatScreen(margin));
        }
        return screens;
    }
}
