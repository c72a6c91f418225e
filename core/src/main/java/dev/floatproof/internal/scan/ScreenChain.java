package dev.floatproof.internal.scan;

import dev.floatproof.internal.exact.Numbers;
import java.util.List;

/** Asks screens in turn. One that keeps missing is asked less and less often, so data pays little for those it does not suit. */
final class ScreenChain implements Screen {
    private static final int LONGEST_REST = 63;

    private final List<Screen> screens;
    private final int[] rest;
    private final int[] nextRest;

    ScreenChain(List<Screen> screens) {
        this.screens = screens;
        rest = new int[screens.size()];
        nextRest = new int[screens.size()];
    }

    @Override
    public boolean proves(Numbers actual, Numbers expected, int from, int to) {
        for (int i = 0; i < rest.length; i++) {
            if (rest[i] > 0) {
                rest[i]--;
            } else if (screens.get(i).proves(actual, expected, from, to)) {
                nextRest[i] = 0;
                return true;
            } else {
                rest[i] = nextRest[i];
                nextRest[i] = Math.min(2 * nextRest[i] + 1, LONGEST_REST);
            }
        }
        return false;
    }
}
