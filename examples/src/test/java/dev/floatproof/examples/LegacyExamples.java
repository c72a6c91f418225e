package dev.floatproof.examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** A test that fails on purpose and knows nothing of Floatproof. {@link Demo} runs it under the agent. */
class LegacyExamples {
    @Test
    void legacy() {
        double[][] samples = {
            {1, 2, 3, 4, 5}, {2, 4, 6, 8, 10}, {3, 6, 9, 12, 15}, {4, 8, 12, 16, 20}, {5, 10, 15, 20, 25}
        };
        // snippet: legacy
        assertArrayEquals(new double[] {2.5, 10, 22.5, 40, 62.5}, variances(samples), 1e-9);
        // end
    }

    /** Divides by n where it should by n - 1. */
    private static double[] variances(double[][] samples) {
        return Arrays.stream(samples)
                .mapToDouble(sample -> {
                    double mean = Arrays.stream(sample).sum() / sample.length;
                    return Arrays.stream(sample)
                                    .map(x -> (x - mean) * (x - mean))
                                    .sum()
                            / sample.length;
                })
                .toArray();
    }
}
