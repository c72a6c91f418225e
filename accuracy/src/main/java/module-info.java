/** Measures a function's error against a high-precision reference. */
@SuppressWarnings("requires-automatic") // big-math has no module descriptor
module dev.floatproof.accuracy {
    requires transitive dev.floatproof.core;
    requires ch.obermuhlner.math.big;

    exports dev.floatproof.accuracy;
}
