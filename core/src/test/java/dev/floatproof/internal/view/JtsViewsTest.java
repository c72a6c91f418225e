package dev.floatproof.internal.view;

import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.internal.check.Checks.closeTo;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateXYM;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.impl.PackedCoordinateSequenceFactory;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class JtsViewsTest {
    @Test
    void aGeometryIsItsCoordinatesWhateverItHasCachedOrStoresThemIn() throws ParseException {
        GeometryFactory packed = new GeometryFactory(new PackedCoordinateSequenceFactory());
        Views.assertReadAs(read("LINESTRING (0 0, 1 0.3)"), "coordinates[1].y", x -> {
            Geometry line = packed.createLineString(new Coordinate[] {new Coordinate(0, 0), new Coordinate(1, x)});
            assertThat(line.getEnvelopeInternal().getWidth()).isOne();
            return line;
        });
        String polygon = "MULTIPOLYGON (((0 0, 9 0, 0 9, 0 0), (1 1, %s 1, 1 2, 1 1)))";
        assertThat(headline(closeTo(read(polygon.replace("%s", "2"))), read(polygon.replace("%s", "3"))))
                .contains("at geometries[0].holes[0].coordinates[1].x");
    }

    @Test
    void typeHeightMeasureAndReferenceSystemCount() throws ParseException {
        assertThat(closeTo(read("LINESTRING (0 0, 1 0, 0 1, 0 0)")).against(read("LINEARRING (0 0, 1 0, 0 1, 0 0)")))
                .isNotNull();
        assertThat(headline(closeTo(read("POINT (1 2)")), read("POINT Z (1 2 3)")))
                .isEqualTo("expected null but was 3.0 at coordinates[0].z");
        assertThat(headline(closeTo(new CoordinateXYM(1, 2, 3)), new CoordinateXYM(1, 2, 4)))
                .contains("at m");
        Geometry projected = read("POINT (1 2)");
        projected.setSRID(3857);
        assertThat(headline(closeTo(read("POINT (1 2)")), projected)).endsWith("at SRID");
    }

    private static Geometry read(String text) throws ParseException {
        return new WKTReader().read(text);
    }
}
