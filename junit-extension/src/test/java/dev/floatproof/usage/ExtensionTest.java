package dev.floatproof.usage;

import static org.assertj.core.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.floatproof.junit.FloatReports;
import dev.floatproof.junit.FloatReportsExtension;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.junit.jupiter.SoftAssertionsExtension;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;

class ExtensionTest {
    private static final String AUTODETECTION = "junit.jupiter.extensions.autodetection.enabled";

    private static void failByOneUlp() {
        assertEquals(0.3, 0.1 + 0.2);
    }

    static class EveryKind {
        @Test
        void plain() {
            failByOneUlp();
        }

        @ParameterizedTest
        @ValueSource(doubles = {1, 2})
        void parameterized(double x) {
            assertEquals(x, Math.nextUp(x));
        }

        @RepeatedTest(2)
        void repeated() {
            failByOneUlp();
        }

        @TestFactory
        DynamicTest dynamic() {
            return DynamicTest.dynamicTest("dynamic", ExtensionTest::failByOneUlp);
        }

        @Test
        @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
        void timed() {
            assertTimeoutPreemptively(Duration.ofMinutes(1), ExtensionTest::failByOneUlp);
        }

        @Test
        void grouped() {
            assertAll(ExtensionTest::failByOneUlp);
        }

        @Test
        @ExtendWith(SoftAssertionsExtension.class)
        void injected(SoftAssertions softly) {
            softly.assertThat(0.1 + 0.2).isEqualTo(0.3);
        }

        @Test
        void passes() {
            assertEquals(0.5, 0.25 + 0.25);
        }

        @Test
        void aborts() {
            assumeTrue(false, "expected: <0.3> but was: <0.4>");
        }

        @TestFactory
        DynamicTest factory() {
            failByOneUlp();
            return null;
        }

        @Nested
        class Constructed {
            Constructed() {
                failByOneUlp();
            }

            @Test
            void any() {
                fail("never reached");
            }
        }

        @Nested
        class Before {
            @BeforeEach
            void each() {
                failByOneUlp();
            }

            @Test
            void any() {
                fail("never reached");
            }
        }

        @Nested
        class BeforeClass {
            @BeforeAll
            static void all() {
                failByOneUlp();
            }

            @Test
            void any() {
                fail("never reached");
            }
        }

        @Nested
        class After {
            @AfterEach
            void each() {
                failByOneUlp();
            }

            @AfterAll
            static void all() {
                failByOneUlp();
            }

            @Test
            void passes() {
                assertEquals(0.5, 0.25 + 0.25);
            }
        }
    }

    @FloatReports
    static class RegisteredThrice extends EveryKind {
        @RegisterExtension
        static final FloatReportsExtension AGAIN = new FloatReportsExtension();
    }

    @FloatReports
    static class Rich {
        @SuppressWarnings("StaticAssignmentOfThrowable")
        static final AssertionFailedError ORIGINAL =
                new AssertionFailedError("mine", 0.3, 0.1 + 0.2, new IOException("cause"));

        static {
            ORIGINAL.addSuppressed(new IllegalStateException("suppressed"));
        }

        @Test
        void fails() {
            throw ORIGINAL;
        }
    }

    @ParameterizedTest
    @CsvSource({"EveryKind, false", "EveryKind, true", "RegisteredThrice, false"})
    void everyKindOfTestIsReportedOnce(String name, String parallel) throws ClassNotFoundException {
        Class<?> suite = Class.forName(getClass().getName() + "$" + name);
        Map<String, String> configuration = Map.of(
                AUTODETECTION,
                "true",
                "junit.jupiter.execution.parallel.enabled",
                parallel,
                "junit.jupiter.execution.parallel.mode.default",
                "concurrent");
        assertThat(Fixtures.failures(suite, configuration))
                .hasSize(15)
                .allSatisfy(failure -> assertThat(Fixtures.text(failure))
                        .containsOnlyOnce("Floatproof: ")
                        .contains("(1 ULP above)"));
        assertThat(Fixtures.run(suite, configuration).aborted().count()).isEqualTo(1);
    }

    @Test
    void withoutItTheSameTestsFailUnexplained() {
        assertThat(Fixtures.failures(EveryKind.class, Map.of()))
                .hasSize(15)
                .noneMatch(failure -> Fixtures.text(failure).contains("Floatproof"));
    }

    @Test
    void theReplacementKeepsEverything() {
        AssertionFailedError error = (AssertionFailedError)
                Fixtures.failures(Rich.class, Map.of("junit.platform.stacktrace.pruning.enabled", "false"))
                        .get(0);
        assertThat(error).hasMessageStartingWith("mine\nFloatproof: expected 0.3");
        assertThat(List.of(error.getExpected(), error.getActual(), error.getCause()))
                .containsExactly(Rich.ORIGINAL.getExpected(), Rich.ORIGINAL.getActual(), Rich.ORIGINAL.getCause());
        assertThat(error.getStackTrace()).isEqualTo(Rich.ORIGINAL.getStackTrace());
        assertThat(error.getSuppressed()).isEqualTo(Rich.ORIGINAL.getSuppressed());
    }
}
