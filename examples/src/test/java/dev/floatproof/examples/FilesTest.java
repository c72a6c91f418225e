package dev.floatproof.examples;

import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.files.NumberFiles.golden;
import static dev.floatproof.files.NumberFiles.json;
import static dev.floatproof.files.NumberFiles.safetensors;

import dev.floatproof.compare.Tensor;
import dev.floatproof.mockito.FloatArgumentMatchers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;

/** Tests whose expected numbers are in files. */
class FilesTest {
    record Body(Tensor position, Tensor velocity) {}

    @Test
    void softmaxMatchesNumPy() {
        // snippet: tensorFile
        Map<String, Tensor> reference = safetensors(Path.of("src/test/data/softmax.safetensors"));
        float[] actual = softmaxOfRows(reference.get("logits").toFloatArray(), 5);

        assertThatNumbersIn(Tensor.of(actual, 3, 5)).isCloseTo(reference.get("softmax"), relative(1e-6));
        // end
    }

    @Test
    void theQuoteIsAsSpecified() {
        String responseBody =
                "{\"id\": \"f81d4fae\", \"total\": " + 3 * 1.1 + ", \"items\": [{\"count\": 3, \"price\": 1.1}]}";
        // snippet: jsonResponse
        assertThatNumbersIn(json(responseBody))
                .ignoring("id")
                .isCloseTo(json(Path.of("src/test/data/quote.json")), relative(1e-9));
        // end
    }

    @Test
    void theOrbitIsAsRecorded() {
        // snippet: goldenFile
        assertThatNumbersIn(orbitAfter(1000)).hasSameBitsAs(golden(Path.of("src/test/golden/orbit.json")));
        // end
    }

    @Test
    void aMockIsCalledWithTheNumbersOfADocument() {
        Plotter plotter = Mockito.mock(Plotter.class);
        List.of(plotter).forEach(each -> each.plot(new double[] {0.1 + 0.2, 2}));

        Mockito.verify(plotter)
                .plot(FloatArgumentMatchers.numbersCloseTo(double[].class, json("[0.3, 2]"), relative(1e-9)));
        Mockito.verify(plotter, Mockito.never())
                .plot(FloatArgumentMatchers.numbersCloseTo(double[].class, json("[0.3, 3]"), relative(1e-9)));
    }

    interface Plotter {
        void plot(double[] values);
    }

    private static float[] softmaxOfRows(float[] logits, int width) {
        float[] result = new float[logits.length];
        for (int row = 0; row < logits.length; row += width) {
            double sum = 0;
            for (int i = row; i < row + width; i++) {
                sum += Math.exp(logits[i]);
            }
            for (int i = row; i < row + width; i++) {
                result[i] = (float) (Math.exp(logits[i]) / sum);
            }
        }
        return result;
    }

    /** Only arithmetic and square roots, which give the same bits on every JVM. */
    private static Body orbitAfter(int steps) {
        double[] x = {1, 0};
        double[] v = {0, 1.1};
        for (int step = 0; step < steps; step++) {
            double squared = x[0] * x[0] + x[1] * x[1];
            for (int axis = 0; axis < 2; axis++) {
                v[axis] -= 0.01 * x[axis] / (squared * Math.sqrt(squared));
                x[axis] += 0.01 * v[axis];
            }
        }
        return new Body(Tensor.of(x, 2), Tensor.of(v, 2));
    }
}
