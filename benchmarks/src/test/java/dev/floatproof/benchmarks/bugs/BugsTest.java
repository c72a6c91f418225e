package dev.floatproof.benchmarks.bugs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class BugsTest {
    private static final Logger JQWIK = Logger.getLogger("net.jqwik");

    @BeforeAll
    static void quiet() {
        JQWIK.setLevel(Level.WARNING);
    }

    @Test
    void noFixedTwinIsFalsified() {
        assertThat(Bugs.all().stream()
                        .filter(bug -> IntStream.range(0, 3)
                                .anyMatch(
                                        seed -> Hunt.run(Contender.FLOATPROOF, Quarry.of(bug, bug.fixed()), seed, 1_000)
                                                .isPresent()))
                        .map(Bug::name))
                .isEmpty();
    }

    @Test
    void nineInTenAreFound() {
        assertThat(Bugs.all().stream()
                        .filter(bug -> Hunt.run(Contender.FLOATPROOF, Quarry.of(bug, bug.buggy()), 99, 1_000)
                                .isEmpty())
                        .map(Bug::name))
                .hasSizeLessThanOrEqualTo(Bugs.all().size() / 10);
    }
}
