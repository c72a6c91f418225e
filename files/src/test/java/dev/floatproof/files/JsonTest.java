package dev.floatproof.files;

import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.files.NumberFiles.csv;
import static dev.floatproof.files.NumberFiles.json;
import static dev.floatproof.files.NumberFiles.text;
import static dev.floatproof.files.Outcomes.fails;
import static dev.floatproof.files.Outcomes.isRefused;
import static dev.floatproof.files.Outcomes.isSame;
import static dev.floatproof.files.Outcomes.passes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.hamcrest.FloatMatchers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
    @Test
    void keysComeInAnyOrderAndPathsReadAsFields() {
        Document expected = json("{\"items\": [{\"price\": 2.5, \"a b\": true}], \"none\": null}");
        passes(json("{\"none\": null, \"items\": [{\"a b\": true, \"price\": 2.5000001}]}"), expected);
        fails(json("{\"none\": null, \"items\": [{\"a b\": true, \"price\": 2.6}]}"), expected, "at items[0].price");
        fails(
                json("{\"items\": [{\"price\": 2.5, \"a b\": false}], \"none\": null}"),
                expected,
                "at items[0][\"a b\"]");
        fails(json("{\"items\": [{\"price\": 2.5, \"a b\": true}]}"), expected, "no such key at none");
    }

    @ParameterizedTest
    @CsvSource({
        "100000000, 100000001, false",
        "100000000.0, 100000001, true",
        "1e8, 100000001, true",
        "123456789012345678901234567890, 123456789012345678901234567891, false",
        "1e400, 2e400, false",
        "1e-400, 0, false",
        "1e400, Infinity, false",
        "Infinity, '\"Infinity\"', true",
        "-Infinity, Infinity, false",
        "'\"1.0\"', 1.0, false",
        "null, 0.0, false",
        "[], {}, false"
    })
    void wholeNumbersAreEqualAndOthersClose(String actual, String expected, boolean isClose) {
        assertThat(FloatMatchers.closeTo(json(expected), Outcomes.CLOSE).matches(json(actual)))
                .isEqualTo(isClose);
    }

    @Test
    void matchesListsMapsAndArrays() {
        Document document = json("\uFEFF{\"xs\": [[1, 2.5], [-0, NaN]], \"n\": 3} // note");
        isSame(document.at("xs[1]"), new double[] {-0.0, Double.NaN});
        passes(document.at("xs[0]"), new float[] {1, 2.5f});
        passes(document.at("xs[*][0]"), List.of(1, 0));
        assertThatNumbersIn(document).ignoring("xs").isCloseTo(Map.of("n", 3));
        fails(document, List.of(), "but was a map");
        isRefused(() -> document.at("xs[2]"), "no \"2\" at xs");
        isRefused(() -> document.at("m"), "only [\"xs\", \"n\"]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"a\":1,\"a\":1}|Duplicate field 'a'",
                "[1.5|end-of-input",
                "1 2|second value",
                "' '|empty",
                "expected.json|give a Path",
                "[1e99999]|digits of exponent",
                "[1,]|line 1, column 4"
            })
    void badJsonIsRefused(String content, String cause) {
        isRefused(() -> json(content), cause);
    }

    @Test
    void nestingIsLimited() {
        passes(json("[".repeat(500) + "]".repeat(500)), json("[".repeat(500) + "]".repeat(500)));
        isRefused(() -> json("[".repeat(1_000_000)), "nesting depth", "(500)");
    }

    @Test
    void aQuotedNaNOrInfinityAmongFloatsIsNotFinite() {
        assertThatNumbersIn(json("[[\"info\", 1.5], [\"nano\", 2.5]]")).isAllFinite();
        for (String word : new String[] {"nan", "-nan", "inf", "-Inf", "+infinity"}) {
            fails(() -> assertThatNumbersIn(json("[1.5, \"" + word + "\"]")).isAllFinite(), word, "[1]");
        }
    }

    @Test
    void aNullOrAWordPassesOnlyInAColumnOfText() {
        assertThatNumbersIn(csv("x,note\n1.5,\n2.5,late\n3.5,")).isAllFinite();
        assertThatNumbersIn(json("[[1.5, null], [2.5, \"late\"], [3.5, \"nan\"]]"))
                .isAllFinite();
        assertThatNumbersIn(json("[[1.5], [2.5, \"late\"]]")).isAllFinite();

        // JSON.stringify({loss: NaN, rate: 0.5}), and pandas' to_json and to_csv.
        isNotAllFinite(json("{\"loss\":null,\"rate\":0.5}"), "null at loss");
        isNotAllFinite(json("{\"x\":{\"0\":1.5,\"1\":null}}"), "null at x");
        isNotAllFinite(csv("x,y\n1.5,\n2.5,"), "null at [0].y");
        isNotAllFinite(json("{\"loss\": \"nan\", \"rate\": 0.5}"), "\"nan\" at loss");
        isNotAllFinite(json("[1.5, \"N/A\"]"), "\"N/A\" at [1]");
        isNotAllFinite(json("[[1.5, 2.5], [3.5, \"N/A\"]]"), "\"N/A\" at [1][1]");
        isNotAllFinite(json("[[\"a\", 2.5], [\"b\", \"N/A\"]]"), "\"N/A\" at [1][1]");
        isNotAllFinite(json("[{\"m\": [[1.5]]}, {\"m\": \"N/A\"}]"), "\"N/A\" at [1].m");
    }

    private static void isNotAllFinite(Document document, String hole) {
        fails(() -> assertThatNumbersIn(document).isAllFinite(), hole, "ignore that path");
    }

    @Test
    void aMissingNumberIsNotFinite() {
        assertThatNumbersIn(json("{\"name\": \"x\", \"note\": null, \"xs\": [1.5]}"))
                .ignoring("note")
                .isAllFinite();
        fails(
                () -> assertThatNumbersIn(json("{\"error\": \"down\", \"xs\": []}"))
                        .isAllFinite(),
                "no float");
        fails(() -> assertThatNumbersIn(json("{\"xs\": [1.5, null]}")).isAllFinite(), "null at xs[1]");
        fails(() -> assertThatNumbersIn(csv("x,y\n1.5,a\nN/A,b")).isAllFinite(), "\"N/A\" at [1].x");
        fails(() -> assertThatNumbersIn(text("loss 0.5\nloss nan")).isAllFinite(), "line 2, column 6");
        fails(() -> assertThatNumbersIn(text("(1.5+nanj) -\u221E")).isAllFinite(), "2 of 3 numbers");
    }
}
