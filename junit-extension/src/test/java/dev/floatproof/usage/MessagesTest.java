package dev.floatproof.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.floatproof.junit.FloatReportsExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What helpers of a suite's own put into {@code fail(message)}. */
class MessagesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f x=0.25: expected <0.27632639016823693298506826776481> != actual <0.2763263901682> (ulps=665.3) | expected 0.27632639016823693298506826776481 but was 0.2763263901682
            Mirror failed (z=(2.0,1.0)). Expected: (0.0,-0.0) but was: (0.0,0.0) | at [1]: expected -0.0 but was 0.0
            norm out of bounds; exact= 5.0, actual= 4.0, error= 2078097313 ==> expected: <true> but was: <false> | expected 5.0 but was 4.0
            expected:<...mean: 2.0, sd: [1.0]...> but was:<...mean: 2.0, sd: [0.5773502691896258]...> | expected 1.0 but was 0.5773502691896258
            expected (−1.5, 2.0) but was (−1.25, 2.0) | expected -1.5 but was -1.25
            element [2][3]: expected 1.5 but was 2.5 | : element [2][3]
            expected mean 1.5, but the mean was 2.5 | expected 1.5 but was 2.5
            got 2.5, want 1.5 | expected 1.5 but was 2.5
            Got 2.5 but expected 1.5. | expected 1.5 but was 2.5
            sum was 2.5 (expected 1.5) | expected 1.5 but was 2.5
            2.5 instead of 1.5 | expected 1.5 but was 2.5
            the mean 2.5 should be 1.5 | expected 1.5 but was 2.5
            expected 2.5 to be close to 1.5 | expected 1.5 but was 2.5
            2.5 is not close to 1.5 | expected 1.5 but was 2.5
            1.5 (expected) vs 2.5 (actual) | expected 1.5 but was 2.5
            expected mean: 1.5, computed mean: 2.5, tolerance 1.0E-9 | expected 1.5 but was 2.5
            expectedValue=1.5 actualValue=2.5 | expected 1.5 but was 2.5
            Expected 0 but found 1.2E-17 | expected 0.0 but was 1.2e-17
            reference 1e-05 result -1.5000000000000000e+00 | expected 1e-5 but was -1.5
            expected 0x1.8p0, observed NaN | expected 1.5 but was NaN
            expected 1.5 m but was 2.5 m | expected 1.5 but was 2.5
            expected Vec{x=1.0, y=1.5} but was Vec{x=1.0, y=2.5} | the number after "Vec{x=1.0, y="
            expected <1.0 + 1.5i> but was <1.0 + 2.5i> | expected 1.5 but was 2.5
            expected [[1.0, 2.0], [3.0, 1.5]] but was [[1.0, 2.0], [3.0, 2.5]] | at [1][1]: expected 1.5 but was 2.5
            Elements at index 0 differ. expected = 1.0 observed = 2.0 Elements at index 4 differ. expected = 1.5 observed = 2.5 | : index 4
            expected (0.0, 100.0) but was (0.05, 100.5) | the message does not say which failed
            """)
    void aLabelledPairIsExplained(String message, String phrase) {
        assertThat(reportOn(message)).startsWith("Floatproof: ").contains(phrase, "read from the message text");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RMS 6820.9 < 0.2 ==> expected: <true> but was: <false>",
                "1.5 != 2.5",
                "expected 3 but was 4",
                "expected 1.2.3 but was 1.2.4",
                "expected 1.2-SNAPSHOT but was 1.3-SNAPSHOT",
                "wrong version: expected 1.2 but was 1.3",
                "expected <Java 1.8> but was <Java 1.9>",
                "expected <HTTP/1.1> but was <HTTP/2.0>",
                "expected 10.0.0.1 but was 10.0.0.2",
                "expected <10.0.0.1:80> but was <10.0.0.1:81>",
                "expected 01.02.2020 but was 02.02.2020",
                "expected <2020-01-02T10:00:01.5> but was <2020-01-02T10:00:02.5>",
                "expected <Vec@1e5> but was <Vec@2e5>",
                "expected 1,5 but was 2,5",
                "expected 1.500 but was 2.500",
                "expected < 1.5 but was 2.5",
                "expected at most 1.5 but was 2.5",
                "expected below 1.5 but was 2.5",
                "expected not 1.5 but was 2.5",
                "max expected 1.5 but was 2.5",
                "expected 1.0 to 1.5 but was 2.5",
                "expected 1.0 or 1.5 but was 2.5",
                "expected 1.5 s but was 2.5 ms",
                "expected mean 1.5 but actual variance 2.5",
                "expected 1.5, was 2.5, result 3.5",
                "expected 1.5 got 2.5; expected 3.5 got 4.5",
                "expected 1.5 got 2.5 ==> expected: <0> but was: <3>",
                "expected <n=3, mean=1.5> but was <n=4, mean=2.5>",
                "expected [1.0, 5.0] but was [5.1, 1.1]",
                "result 0.5 differs from expected by 0.25",
                "Expected 100.5, but residual was 0.25",
                "sqrt failed: expected 1.5 when the argument was 2.25",
                "target 0.5 not reached, step size was 0.001",
                "exp(1.5) returned (4.5)",
                "exp 1.0 returned 2.5",
                "expected 0.05 or less but was 0.07",
                "expected 0.5 at most, got 0.7",
                "Expected 1.5 to be 2.5 or greater",
                "value must not be close to 1.5, but was 1.5001",
                "expected: <$1,234.5> but was: <$1,234.25>",
                "expected: <1.234,56> but was: <1.235,56>",
                "expected 1.5, 2.5 but got 1.50001, 9.5",
                "expected 1.5 km but was 1400.5 meters",
                "expected 0.5 but was 49.5%",
                "expected 1.5 radians but was 85.5°",
                "expected 1.5 but was 1.5"
            })
    void whatIsNoPairOfFloatsOrCouldBeEitherOfSeveralIsLeftAlone(String message) {
        assertThat(reportOn(message)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"at position 1.75", "index 1,024", "cell 3,4"})
    void partOfANumberIsNoPlace(String place) {
        assertThat(reportOn(place + ": expected 1.5 but was 2.5"))
                .contains("expected 1.5")
                .doesNotContainPattern("position|index|cell");
    }

    private static String reportOn(String message) {
        Throwable thrown = catchThrowable(
                () -> new FloatReportsExtension().handleTestExecutionException(null, new AssertionError(message)));
        return thrown.getMessage().substring(message.length()).strip();
    }
}
