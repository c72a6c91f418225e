package dev.floatproof.internal.walk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.internal.node.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PreviewsTest {
    record Body(String name, Optional<Double> mass) {}

    @Test
    void aPreviewShowsTheFirstValuesThreeLevelsDown() {
        assertThat(Previews.of(new int[] {1, 2, 3, 4, 5, 6})).isEqualTo("[1, 2, 3, 4, 5, 6]");
        assertThat(Previews.of(new int[8])).isEqualTo("[0, 0, 0, 0, 0, 0, and 2 more]");
        assertThat(Previews.of(Map.of("a", List.of(1.5)))).isEqualTo("{\"a\"=[1.5]}");
        assertThat(Previews.of(new Body("a", Optional.of(1.5)))).isEqualTo("Body[name=\"a\", mass=Optional[1.5]]");
        assertThat(Previews.of(new Node.Extended(new Node.Fields("kind", "owner", List.of()), List.of(1))))
                .isEqualTo("[1]");
    }

    @Test
    void whatLiesDeeperIsOnlyNamed() {
        assertThat(Previews.of(List.of(List.of(List.of(List.of(1)))))).isEqualTo("[[[a List]]]");
        assertThat(Previews.of(Map.of(1, Map.of(2, Map.of(3, List.of(1)))))).isEqualTo("{1={2={3=a List}}}");
        assertThat(Previews.of(Optional.of(Optional.of(Optional.of(List.of(1))))))
                .isEqualTo("Optional[Optional[Optional[a List]]]");
    }
}
