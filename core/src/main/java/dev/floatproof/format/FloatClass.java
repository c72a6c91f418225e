package dev.floatproof.format;

/** The kinds of value a bit pattern can hold, whatever its sign. */
public enum FloatClass {
    /** Positive or negative zero. */
    ZERO("zero"),
    /** Nonzero and below the smallest normal number, so with fewer significant bits. */
    SUBNORMAL("subnormal"),
    /** Finite with full precision. */
    NORMAL("normal"),
    /** Positive or negative infinity. */
    INFINITE("infinite"),
    /** A NaN whose top fraction bit is set. */
    QUIET_NAN("quiet NaN"),
    /** A NaN whose top fraction bit is clear. */
    SIGNALING_NAN("signaling NaN");

    private final String words;

    FloatClass(String words) {
        this.words = words;
    }

    /** Returns the class as reports name it, such as {@code quiet NaN}. */
    public String describe() {
        return words;
    }
}
