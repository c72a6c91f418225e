package dev.floatproof.files;

import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.files.NumberFiles.npy;
import static dev.floatproof.files.NumberFiles.npz;
import static dev.floatproof.files.NumberFiles.safetensors;
import static dev.floatproof.files.Outcomes.fails;
import static dev.floatproof.files.Outcomes.isRefused;
import static dev.floatproof.files.Outcomes.isSame;
import static dev.floatproof.files.Outcomes.passes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tensor;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BinaryFilesTest {
    private static final String TWO = "{'a':{'dtype':'F32','shape':[1],'data_offsets':[0,4]},'__metadata__':{'k':'v'},";

    @TempDir
    Path folder;

    private Path file(byte[] content) throws IOException {
        return Files.write(Files.createTempFile(folder, "data", ""), content);
    }

    @ParameterizedTest
    @CsvSource({
        "|i1, 1, -1",
        "|u1, 1, 255",
        "<i2, 2, -1",
        "<u2, 2, 65535",
        ">i4, 4, -1",
        "<u4, 4, 4294967295",
        "<i8, 8, -1",
        "<u8, 8, 18446744073709551615"
    })
    void integersAreExact(String type, int width, BigInteger allOnes) throws IOException {
        byte[] data = new byte[width];
        Arrays.fill(data, (byte) -1);
        Tensor tensor = npy(file(Bytes.npyOf(type, false, "1,", data)));
        passes(tensor, List.of(allOnes));
        fails(tensor, List.of(allOnes.add(BigInteger.ONE)), "at [0]");
        assertThat(tensor.toFloatArray()).containsExactly(allOnes.floatValue());
    }

    @Test
    void booleansInFortranOrder() throws IOException {
        Tensor mask = npy(file(Bytes.npyOf("|b1", true, "2, 3", new byte[] {1, 0, 1, 0, 0, 1})));
        passes(mask, new boolean[][] {{true, true, false}, {false, false, true}});
        fails(mask, new boolean[][] {{true, true, false}, {false, true, true}}, "at [1][1]");
        assertThat(mask.toDoubleArray()).containsExactly(1, 1, 0, 0, 0, 1);
    }

    @Test
    void complexPartsStayTogetherInFortranOrder() throws IOException {
        ByteBuffer data = ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(new float[] {1, -1, 2, -2, 3, -3, 4, -4});
        isSame(npy(file(Bytes.npyOf("<c8", true, "2, 2", data.array()))), new float[][][] {
            {{1, -1}, {3, -3}}, {{2, -2}, {4, -4}}
        });
    }

    @Test
    void anEmptyTensorKeepsItsShapeAndIsNotAllFinite() throws IOException {
        Tensor empty = npy(file(Bytes.npyOf("<i8", false, "0, 3", new byte[0])));
        passes(empty, Tensor.of(new double[0], 0, 3));
        fails(empty, Tensor.of(new double[0], 0, 4), "shape [0, 4]");
        fails(() -> assertThatNumbersIn(empty).isAllFinite(), "no float");
    }

    @Test
    void largeArraysCrossChunks() throws IOException {
        double[] numbers = new Random(1).doubles(700_001).toArray();
        ByteBuffer data = ByteBuffer.allocate(8 * numbers.length);
        data.asDoubleBuffer().put(numbers);
        byte[] content = Bytes.npyOf(">f8", false, "700001,", data.array());
        isSame(npy(file(content)), numbers);
        isSame(npz(file(Bytes.zipOf("x.npy", content))), Map.of("x", numbers));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<f8|2000000000,|cut short",
                "<f8|2000000000, 2000000000|no array has",
                "<f8|-1,|impossible shape",
                "<f4|1,|more data",
                "<f16|1,|unknown type",
                "<U2|1,|unknown type",
                "O|1,|pickled"
            })
    void aFalseHeaderIsRefused(String type, String shape, String cause) throws IOException {
        Path file = file(Bytes.npyOf(type, false, shape, new byte[8]));
        isRefused(() -> npy(file), file.toString(), cause);
    }

    @Test
    void theWrongKindOfFileIsNamed() throws IOException {
        Path pickle = file(new byte[] {(byte) 0x80, 4, (byte) 0x95, 1, 2, 3, 4, 5, 6, 7});
        Path pointer = file(
                "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n".getBytes(StandardCharsets.UTF_8));
        Path torch = file(Bytes.zipOf("model/data.pkl", new byte[4]));
        for (Consumer<Path> reader :
                List.<Consumer<Path>>of(NumberFiles::npy, NumberFiles::npz, NumberFiles::safetensors)) {
            isRefused(() -> reader.accept(pickle), "pickled");
        }
        for (Consumer<Path> reader : List.<Consumer<Path>>of(
                NumberFiles::npy,
                NumberFiles::npz,
                NumberFiles::safetensors,
                NumberFiles::json,
                NumberFiles::csv,
                NumberFiles::text)) {
            isRefused(() -> reader.accept(pointer), "git lfs pull");
            isRefused(() -> reader.accept(folder.resolve("absent")), "absent", "no such file");
            isRefused(() -> reader.accept(folder), "a folder");
        }
        isRefused(() -> npz(torch), "data.pkl", "pickled");
        isRefused(() -> npy(torch), "use npz");
        Path single = file(Bytes.npyOf("|V2", false, "1,", new byte[2]));
        isRefused(() -> npz(single), "use npy");
        isRefused(() -> npy(single), "bfloat16");
        Path empty = file(new byte[0]);
        isRefused(() -> npy(empty), "it is empty");
    }

    @ParameterizedTest
    @CsvSource({"-268435456, limit of 2 GiB", "1000000000, can inflate to", "20, cut short"})
    void aZipThatLiesAboutItsSizeIsRefused(int size, String cause) throws IOException {
        byte[] zip = Bytes.zipOf("x.npy", Bytes.npyOf("<f8", false, "1,", new byte[8]));
        int directory = new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        Path file = file(ByteBuffer.wrap(zip)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(directory + 24, size)
                .array());
        isRefused(() -> npz(file), cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'dtype':'F32','shape':[1],'data_offsets':[0,4]|does not start where",
                "'dtype':'F32','shape':[2],'data_offsets':[4,8]|cut short",
                "'dtype':'F32','shape':[500000000],'data_offsets':[4,2000000004]|cut short",
                "'dtype':'F16','shape':[1],'data_offsets':[4,8]|more data",
                "'dtype':'F4','shape':[1],'data_offsets':[4,8]|unknown type",
                "'dtype':'F32','shape':[1.5],'data_offsets':[4,8]|whole numbers"
            })
    void aFalseSafetensorsHeaderIsRefused(String entry, String cause) throws IOException {
        Path file = file(Bytes.safetensorsOf(TWO + "'b':{" + entry + "}}", new byte[8]));
        isRefused(() -> safetensors(file), cause);
    }

    @Test
    void oneTensorOfALargeFileIsReadAlone() throws IOException {
        byte[] start = Bytes.safetensorsOf(
                TWO + "'b':{'dtype':'U8','shape':[3,1000000000],'data_offsets':[4,3000000004]}}",
                Bytes.little(4).putFloat(1.5f).array());
        Path file = file(start);
        try (SeekableByteChannel sparse = Files.newByteChannel(
                folder.resolve("large"),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.WRITE,
                StandardOpenOption.SPARSE)) {
            sparse.write(ByteBuffer.wrap(start));
            sparse.position(start.length + 2_999_999_999L).write(ByteBuffer.allocate(1));
        }
        Map<String, Tensor> tensors = safetensors(folder.resolve("large"));
        assertThat(tensors.keySet()).containsExactly("a", "b");
        isSame(tensors.get("a"), new float[] {1.5f});
        isRefused(() -> assertThat(tensors.get("b")).isNull(), "more than a Java array holds");
        Files.move(file, folder.resolve("large"), StandardCopyOption.REPLACE_EXISTING);
        isRefused(() -> assertThat(tensors.get("a")).isNull(), "has changed");
    }
}
