package dev.floatproof.files;

import static dev.floatproof.files.NumberFiles.csv;
import static dev.floatproof.files.NumberFiles.json;
import static dev.floatproof.files.NumberFiles.text;
import static dev.floatproof.files.Outcomes.isSame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever is done to a file, it is read or refused with its name. No other exception escapes. */
class FuzzTest {
    private static final String PIECES = "0123456789-,.e\"'{}[]():;#\n\t$ ";

    @Property(seed = "1", tries = 4000)
    void damagedFilesAreReadOrRefused(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] array = Bytes.npyOf(
                List.of("<f4", ">i4", "<u4").get(random.nextInt(3)), random.nextBoolean(), "2, 3", new byte[24]);
        List<Map.Entry<byte[], Function<Path, Object>>> kinds = List.of(
                Map.entry(array, NumberFiles::npy),
                Map.entry(Bytes.zipOf("x.npy", array), NumberFiles::npz),
                Map.entry(
                        Bytes.safetensorsOf("{'a':{'dtype':'BF16','shape':[2,3],'data_offsets':[0,12]}}", new byte[12]),
                        NumberFiles::safetensors),
                Map.entry(utf8("{\"a\":[1.5,-2e3,NaN],\"b\":{\"c\":null}}"), NumberFiles::json),
                Map.entry(utf8("Title\n# note\nx;y\n1,5;\"a\"\n2;3\n"), NumberFiles::csv),
                Map.entry(utf8("1.5\n2\n"), NumberFiles::csv),
                Map.entry(utf8("v1.2.3 took -1.5e-3ms, .5 and 7.\n"), NumberFiles::text),
                Map.entry(
                        utf8(
                                "[{\"$float\":[1.5,\"NaN:0x7FC00001\"]},{\"$set\":[1]},{\"$decimal\":\"1.5\"},{\"$tensor\":"
                                        + "{\"shape\":[2,2],\"cells\":[1],\"values\":{\"$half\":[2.0]}}}]"),
                        GoldenFormat.JSON::read));
        Map.Entry<byte[], Function<Path, Object>> kind = kinds.get(random.nextInt(kinds.size()));
        Path file = Files.write(Files.createTempFile("fuzz", ""), damaged(kind.getKey(), random));
        try {
            Object[] read = {null};
            Throwable thrown = catchThrowable(() -> read[0] = kind.getValue().apply(file));
            if (thrown == null) {
                isSame(read[0], kind.getValue().apply(file));
            } else {
                assertThat(thrown)
                        .isExactlyInstanceOf(IllegalArgumentException.class)
                        .hasMessageStartingWith("cannot read " + file);
            }
        } finally {
            Files.delete(file);
        }
    }

    @Property(seed = "1")
    void everyDoubleSurvivesEveryKindOfText(@ForAll long seed) {
        double number = Double.longBitsToDouble(new Random(seed).nextLong());
        List<Double> expected = List.of(Double.isNaN(number) ? Double.NaN : number);
        isSame(json("[" + number + "]"), expected);
        isSame(csv("x;y\n" + Double.toString(number).replace('.', ',') + ";1").at("[*].x"), expected);
        isSame(text(" " + number), expected);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] damaged(byte[] sound, Random random) {
        byte[] bytes =
                Arrays.copyOf(sound, random.nextInt(5) == 0 ? 1 + random.nextInt(sound.length + 4) : sound.length);
        for (int left = random.nextInt(4); left > 0; left--) {
            bytes[random.nextInt(bytes.length)] =
                    (byte) (random.nextInt(4) == 0 ? random.nextInt() : PIECES.charAt(random.nextInt(PIECES.length())));
        }
        return bytes;
    }
}
