package dev.floatproof.files;

import dev.floatproof.format.FloatFormat;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The types of a tensor's cells, under the names that safetensors gives them. */
enum CellType {
    F64("f8", 8, FloatFormat.BINARY64),
    F32("f4", 4, FloatFormat.BINARY32),
    F16("f2", 2, FloatFormat.BINARY16),
    BF16("", 2, FloatFormat.BFLOAT16),
    F8_E4M3("", 1, FloatFormat.FLOAT8_E4M3FN),
    F8_E5M2("", 1, FloatFormat.FLOAT8_E5M2),
    C128("c16", 8, FloatFormat.BINARY64),
    C64("c8", 4, FloatFormat.BINARY32),
    I64("i8", 8, null),
    I32("i4", 4, null),
    I16("i2", 2, null),
    I8("i1", 1, null),
    U64("u8", 8, null),
    U32("u4", 4, null),
    U16("u2", 2, null),
    U8("u1", 1, null),
    BOOL("b1", 1, null);

    /** Empty if NumPy has no such type. */
    final String numpyCode;

    /** The bytes of one number, which is half of a complex cell. */
    final int width;

    final @Nullable FloatFormat format;

    CellType(String numpyCode, int width, @Nullable FloatFormat format) {
        this.numpyCode = numpyCode;
        this.width = width;
        this.format = format;
    }

    static Optional<CellType> find(Predicate<CellType> test) {
        return Arrays.stream(values()).filter(test).findFirst();
    }

    int numbersPerCell() {
        return this == C64 || this == C128 ? 2 : 1;
    }

    /** Returns a cell that is no float. */
    Object exactAt(ByteBuffer data, int index) {
        int at = index * width;
        return switch (this) {
            case BOOL -> data.get(at) != 0;
            case I8 -> (long) data.get(at);
            case I16 -> (long) data.getShort(at);
            case I32 -> (long) data.getInt(at);
            case U8 -> Byte.toUnsignedLong(data.get(at));
            case U16 -> Short.toUnsignedLong(data.getShort(at));
            case U32 -> Integer.toUnsignedLong(data.getInt(at));
            default -> {
                long bits = data.getLong(at);
                yield bits < 0 && this == U64 ? new BigInteger(Long.toUnsignedString(bits)) : (Object) bits;
            }
        };
    }
}
