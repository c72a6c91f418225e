package dev.floatproof.internal.view;

import static dev.floatproof.internal.view.PublicApi.call;
import static dev.floatproof.internal.view.PublicApi.callInt;
import static dev.floatproof.internal.view.PublicApi.callNullable;

import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** JTS geometries, without their factories and cached envelopes. */
final class JtsViews {
    private static final List<Member> ORDINATES = List.of(
            new Member("x", point -> call(point, "getX")),
            new Member("y", point -> call(point, "getY")),
            new Member("z", point -> unlessMissing(call(point, "getZ"))),
            new Member("m", point -> unlessMissing(call(point, "getM"))));

    private JtsViews() {}

    static List<LibraryView> all() {
        String jts = Libraries.JTS;
        return List.of(
                LibraryView.of(jts, "geom.Coordinate", point -> new Node.Fields("Coordinate", point, ORDINATES)),
                LibraryView.of(jts, "geom.CoordinateSequence", points -> call(points, "toCoordinateArray")),
                LibraryView.of(jts, "geom.CoordinateList", points -> new Node.Sequence((List<?>) points)),
                geometry("Point|LineString", new Member("coordinates", line -> call(line, "getCoordinateSequence"))),
                geometry(
                        "Polygon",
                        new Member("shell", polygon -> call(polygon, "getExteriorRing")),
                        new Member("holes", polygon -> parts(polygon, "getNumInteriorRing", "getInteriorRingN"))),
                geometry(
                        "GeometryCollection",
                        new Member("geometries", all -> parts(all, "getNumGeometries", "getGeometryN"))));
    }

    private static LibraryView geometry(String types, Member... shape) {
        List<Member> members = new ArrayList<>(List.of(shape));
        members.add(new Member("SRID", geometry -> call(geometry, "getSRID")));
        members.add(new Member("userData", geometry -> callNullable(geometry, "getUserData")));
        return LibraryView.of(
                Libraries.JTS,
                "geom.(" + types + ")",
                geometry -> new Node.Fields(call(geometry, "getGeometryType"), geometry, members));
    }

    private static Node parts(Object geometry, String count, String getter) {
        Method get = PublicApi.method(geometry, getter, int.class);
        return Node.Sequence.of(callInt(geometry, count), index -> PublicApi.get(get, geometry, index));
    }

    /** JTS writes a missing ordinate as NaN. */
    private static @Nullable Object unlessMissing(Object ordinate) {
        return ((Double) ordinate).isNaN() ? null : ordinate;
    }
}
