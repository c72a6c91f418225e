package dev.floatproof.format;

/** What a text stands for, before it is rounded. */
sealed interface Source permits ExactNumber, Source.Stored {
    FloatValue roundTo(FloatFormat format);

    /** A bit pattern, an infinity or a NaN. */
    record Stored(FloatValue value) implements Source {
        @Override
        public FloatValue roundTo(FloatFormat format) {
            return format.round(value);
        }
    }
}
