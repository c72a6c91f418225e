package dev.floatproof.internal.walk;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BudgetTest {
    private static final long FIXED = 1_000_000;

    private static void assertLeft(Budget budget, long steps) {
        budget.spend(steps, Place.ROOT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> budget.spend(1, Place.ROOT))
                .withMessageContaining("budget");
    }

    static Stream<Node> nodesOfFortyParts() {
        Node.Fields fields = new Node.Fields("kind", "owner", Collections.nCopies(40, new Member("x", owner -> owner)));
        return Stream.of(
                new Node.Sequence(Collections.nCopies(40, 1)),
                Run.of(Numbers.of(new double[640])),
                new Node.Entries(IntStream.range(0, 40).boxed().collect(Collectors.toMap(key -> key, key -> key))),
                fields,
                new Node.Extended(fields, "content"));
    }

    @ParameterizedTest
    @MethodSource("nodesOfFortyParts")
    void aLargeObjectEarnsItsStepsOnce(Node node) {
        Budget budget = new Budget();
        budget.read(node, node, Place.ROOT);
        budget.read(node, node, Place.ROOT);
        assertLeft(budget, FIXED + 32 * 40 - 2 * 41);
    }

    @ParameterizedTest
    @CsvSource({"500000, 0", "500001, 1024"})
    void aSmallObjectEarnsStepsOnlyOnceHalfAreGone(long spent, long earned) {
        Budget budget = new Budget();
        Node small = new Node.Sequence(Collections.nCopies(32, 1));
        budget.spend(spent, Place.ROOT);
        budget.read(small, small, Place.ROOT);
        assertLeft(budget, FIXED - spent + earned - 33);
    }
}
