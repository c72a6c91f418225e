package dev.floatproof.internal.mismatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExcerptsTest {
    @Test
    void textIsCutInTheMiddleAndKeptToPrintableAscii() {
        assertThat(Excerpts.shorten("abcdefghi", 9)).isEqualTo("abcdefghi");
        assertThat(Excerpts.shorten("abcdefghij", 9)).isEqualTo("abc...hij");
        assertThat(Excerpts.ascii(" ~\u007F")).isEqualTo(" ~\\u007F");
        assertThat(Excerpts.kindOf(null)).isEqualTo("null");
    }

    @Test
    void aPlaceKnowsItsKindAndItsLikes() {
        Place cell = Place.ROOT.index(1).index(2);
        Place inField = Place.ROOT.field("xs", null).index(1);
        assertThat(List.of(
                        cell.isCell(),
                        inField.isCell(),
                        cell.isLike(Place.ROOT.index(5)),
                        cell.isLike(Place.ROOT.index(3).index(4))))
                .containsExactly(true, false, false, true);
        assertThat(Stream.iterate(Place.ROOT, place -> place.index(0))
                        .skip(12)
                        .findFirst()
                        .orElseThrow())
                .hasToString("[0]".repeat(12));
    }
}
