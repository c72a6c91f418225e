package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Numbers;

/** Asks a screen less and less often while it keeps missing, so that data which does not suit it pays little for it. */
final class RestingScreen implements Screen {
    private static final int LONGEST_REST = 63;

    private final Screen screen;
    private int nextRest;
    private int rest;

    RestingScreen(Screen screen) {
        this.screen = screen;
    }

    @Override
    public boolean proves(Numbers actual, Numbers expected, int from, int to) {
        if (rest > 0) {
            rest--;
            return false;
        }
        boolean proved = screen.proves(actual, expected, from, to);
        rest = proved ? 0 : nextRest;
        nextRest = proved ? 0 : Math.min(2 * nextRest + 1, LONGEST_REST);
        return proved;
    }
}
