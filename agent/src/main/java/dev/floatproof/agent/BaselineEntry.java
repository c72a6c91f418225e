package dev.floatproof.agent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One line's worth of a test's errors. Places that expect the same values cannot be told apart once lines move, so they
 * are ranked by their errors, and each rank is held to what that rank had before.
 *
 * @param inUlps the place of this rank among errors in ULPs
 * @param atZero the place of this rank among gaps where zero was expected
 */
record BaselineEntry(String digest, PlaceErrors inUlps, PlaceErrors atZero) {
    static List<BaselineEntry> allOf(TestRun test) {
        Map<Long, List<PlaceErrors>> twins = new LinkedHashMap<>();
        test.places()
                .forEach(place -> twins.computeIfAbsent(place.hash, _ -> new ArrayList<>())
                        .add(place));
        List<BaselineEntry> entries = new ArrayList<>();
        twins.forEach((hash, inUlps) -> {
            List<PlaceErrors> atZero = new ArrayList<>(inUlps);
            inUlps.sort(Comparator.comparingDouble(place -> place.ulps));
            atZero.sort(Comparator.comparingDouble(place -> place.worstAtZero.gap()));
            for (int rank = 0; rank < inUlps.size(); rank++) {
                long context = PlaceErrors.mix(test.arguments.value()) + ((long) inUlps.size() << Integer.SIZE) + rank;
                entries.add(new BaselineEntry(
                        HexFormat.of().toHexDigits(hash + PlaceErrors.mix(context)),
                        inUlps.get(rank),
                        atZero.get(rank)));
            }
        });
        return entries;
    }

    BaselineFile.Errors errors() {
        return new BaselineFile.Errors(inUlps.ulps, atZero.worstAtZero.gap());
    }
}
