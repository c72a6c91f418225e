package dev.floatproof.internal.scan;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Criterion;
import java.util.ArrayList;
import java.util.List;

/**
 * A fast test that proves pairs to be inside a tolerance. It may fail to prove pairs that are inside, which then go to the
 * exact rule; it never proves one that is not.
 */
interface Screen {
    /** Returns true only if every pair from {@code from} up to {@code to} is close. */
    boolean proves(Numbers actual, Numbers expected, int from, int to);

    /** Returns the screens worth trying on runs like these, the cheapest first. */
    static List<Screen> allFor(Tolerance tolerance, Numbers actual, Numbers expected) {
        List<Screen> screens = new ArrayList<>();
        if (actual instanceof Numbers.Shorts
                && expected instanceof Numbers.Shorts
                && tolerance.ulpsPart().isPresent()) {
            screens.add(new BitsScreen(tolerance.ulpsPart().getAsLong(), actual.format()));
        }
        screens.addAll(forFiniteValues(tolerance, actual, expected));
        screens.add(new NonFiniteScreen(tolerance));
        if (tolerance.hasSignedZeros()) {
            screens.replaceAll(SignedZeroScreen::new);
        }
        return screens;
    }

    static List<Screen> forFiniteValues(Tolerance tolerance, Numbers actual, Numbers expected) {
        boolean wide = actual.format() == FloatFormat.BINARY64 || expected.format() == FloatFormat.BINARY64;
        FloatFormat lanes = wide ? FloatFormat.BINARY64 : FloatFormat.BINARY32;
        List<Margin> margins = Margin.allFor(tolerance, actual.format(), lanes);
        List<Screen> screens = new ArrayList<>();
        if (actual.format() == lanes && expected.format() == lanes) {
            for (Margin margin : margins) {
                screens.add(new InPlaceScreen(margin, wide));
            }
            if (tolerance.ulpsPart().isPresent()) {
                screens.add(SubnormalScreen.within(tolerance.ulpsPart().getAsLong()));
            }
        }
        Criterion criterion = new Criterion.Within(tolerance);
        for (Margin margin : margins) {
            screens.add(
                    wide ? new LaneScreen.OfDoubles(margin, criterion) : new LaneScreen.OfFloats(margin, criterion));
        }
        return screens;
    }
}
