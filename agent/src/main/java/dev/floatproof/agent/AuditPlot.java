package dev.floatproof.agent;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** Tolerance against the error seen, both as a share of the largest expected value, on logarithmic axes. */
final class AuditPlot {
    private static final int LOWEST = -18;
    private static final int HIGHEST = 2;
    private static final int PIXELS = 22;
    private static final int LEFT = 70;
    private static final int TOP = 10;
    private static final int SIDE = (HIGHEST - LOWEST) * PIXELS;

    private AuditPlot() {}

    /** Places that fall within half a power of ten share a dot, so the size is bounded. */
    static String of(Collection<AuditedPlace> places) {
        Map<String, Integer> dots = new TreeMap<>();
        for (AuditedPlace place : places) {
            double scale = Math.abs(place.expected());
            if (scale > 0 && Double.isFinite(scale)) {
                dots.merge(
                        "cx=\"" + (LEFT + offset(place.gap() / scale)) + "\" cy=\""
                                + (TOP + SIDE - offset(place.limit() / scale)) + "\" fill=\""
                                + (place.isFinding() ? "#d9402f" : "#3b82d6") + "\"",
                        1,
                        Integer::sum);
            }
        }
        int bottom = TOP + SIDE;
        StringBuilder svg = new StringBuilder(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 760 " + (bottom + 50)
                        + "\" role=\"img\" aria-label=\"Tolerance against the error seen\" font-family=\"sans-serif\" font-size=\"12\"><g fill=\"#808a94\">");
        svg.append("<path fill=\"none\" stroke=\"#808a94\" d=\"M" + LEFT + " " + TOP + "V" + bottom + "H"
                + (LEFT + SIDE) + "M" + LEFT + " " + bottom + "L" + (LEFT + SIDE) + " " + TOP + "\"/>");
        for (int power = LOWEST; power <= HIGHEST; power += 3) {
            String label = power == 0 ? "1" : power == LOWEST ? "\u2264 1e" + power : "1e" + power;
            int offset = (power - LOWEST) * PIXELS;
            svg.append(text(LEFT + offset, bottom + 18, "middle", label))
                    .append(text(LEFT - 8, bottom - offset + 4, "end", label));
        }
        svg.append(text(LEFT + SIDE / 2, bottom + 40, "middle", "greatest error, as a share of the expected value"))
                .append(
                        "<text transform=\"translate(14 " + (TOP + SIDE / 2)
                                + ") rotate(-90)\" text-anchor=\"middle\">least tolerance, as a share of the expected value</text>")
                .append(text(LEFT + SIDE + 20, 120, "start", "A larger dot is more places."))
                .append(text(LEFT + SIDE + 20, 140, "start", "On the line, the two are equal."))
                .append(text(LEFT + SIDE + 20, 160, "start", "Red places prove nothing."))
                .append(text(LEFT + SIDE + 20, 180, "start", "Places that expect only zero are left out."))
                .append("</g>");
        dots.forEach((dot, count) -> svg.append(
                "<circle " + dot + " r=\"" + (2 + Integer.toString(count).length()) + "\" fill-opacity=\".6\"/>"));
        return svg + "</svg>\n";
    }

    private static long offset(double share) {
        return Math.round(2 * (Math.max(LOWEST, Math.min(HIGHEST, Math.log10(share))) - LOWEST)) * PIXELS / 2;
    }

    private static String text(int x, int y, String anchor, String words) {
        return "<text x=\"" + x + "\" y=\"" + y + "\" text-anchor=\"" + anchor + "\">" + words + "</text>";
    }
}
