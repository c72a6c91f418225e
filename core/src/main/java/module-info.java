/** Formats, tolerances and explanations. The rest is shared with Floatproof's other modules only. */
@SuppressWarnings("module") // the modules named below are built after this one
module dev.floatproof.core {
    requires static transitive org.jspecify;
    requires transitive org.opentest4j;

    exports dev.floatproof.format;
    exports dev.floatproof.compare;
    exports dev.floatproof.explain;
    exports dev.floatproof.format.decimal to
            dev.floatproof.junit,
            dev.floatproof.generators,
            dev.floatproof.accuracy;
    exports dev.floatproof.compare.exact to
            dev.floatproof.assertions,
            dev.floatproof.junit,
            dev.floatproof.generators,
            dev.floatproof.accuracy;
    exports dev.floatproof.compare.mismatch to
            dev.floatproof.assertions,
            dev.floatproof.junit,
            dev.floatproof.generators,
            dev.floatproof.accuracy;
    exports dev.floatproof.compare.check to
            dev.floatproof.assertions,
            dev.floatproof.junit;
    exports dev.floatproof.report to
            dev.floatproof.assertions,
            dev.floatproof.junit,
            dev.floatproof.generators,
            dev.floatproof.accuracy;
}
