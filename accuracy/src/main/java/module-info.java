/** Measures a function's error against a high-precision reference. */
@SuppressWarnings("requires-automatic") // big-math and Commons Numbers have no module descriptors
module dev.floatproof.accuracy {
    requires transitive dev.floatproof.core;
    requires ch.obermuhlner.math.big;
    requires dev.floatproof.files;
    requires org.apache.commons.numbers.core;

    exports dev.floatproof.accuracy;
}
