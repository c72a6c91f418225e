package dev.floatproof.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceTest {
    private static final Map<String, String> TRACED =
            Jvm.run("NaNCases", "-Dfloatproof.trace=nan").failures();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            inArray | 0.0 / 0.0 | Model.java:11
            narrowed | 0.0 / 0.0 | Model.java:11
            floatproofsOwn | 0.0 / 0.0 | Model.java:11
            fromInitialiser | log(-2.0) | Model.java:5
            parsed | origin | unknown
            """)
    void aNaNNamesWhereItWasMade(String method, String operation, String place) {
        assertThat(TRACED.get(method))
                .contains(operation, place)
                .contains("payload 0x0)")
                .doesNotContain("sqrt");
    }

    @Test
    void withoutTheTraceAFailureOnANaNMentionsIt() {
        assertThat(Jvm.run("NaNCases").failures().values())
                .hasSize(5)
                .allSatisfy(text -> assertThat(text).contains("-Dfloatproof.trace=nan"));
    }

    @Test
    void anUnknownTraceIsRefused() {
        assertThat(Jvm.run("BaselineCases", "-Dfloatproof.trace=inf").failures().get("scalar"))
                .contains("can only be nan");
    }
}
