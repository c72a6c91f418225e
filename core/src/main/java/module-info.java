/** Formats, tolerances and explanations. The rest is shared with Floatproof's other modules only. */
@SuppressWarnings("module") // the modules named below are built after this one
module dev.floatproof.core {
    requires static transitive org.jspecify;
    requires transitive org.opentest4j;

    exports dev.floatproof.format;
    exports dev.floatproof.compare;
    exports dev.floatproof.explain;
    exports dev.floatproof.internal.decimal to
            dev.floatproof.junit,
            dev.floatproof.generators,
            dev.floatproof.accuracy;
    exports dev.floatproof.internal.exact to
            dev.floatproof.files,
            dev.floatproof.assertions,
            dev.floatproof.junit,
            dev.floatproof.generators,
            dev.floatproof.accuracy;
    exports dev.floatproof.internal.mismatch to
            dev.floatproof.files,
            dev.floatproof.assertions,
            dev.floatproof.junit,
            dev.floatproof.generators,
            dev.floatproof.accuracy;
    exports dev.floatproof.internal to
            dev.floatproof.files,
            dev.floatproof.assertions,
            dev.floatproof.junit,
            dev.floatproof.generators,
            dev.floatproof.accuracy;
    exports dev.floatproof.internal.node to
            dev.floatproof.accuracy,
            dev.floatproof.files,
            dev.floatproof.junit,
            dev.floatproof.generators;
    exports dev.floatproof.internal.read to
            dev.floatproof.accuracy,
            dev.floatproof.files,
            dev.floatproof.junit,
            dev.floatproof.generators;
    exports dev.floatproof.internal.rules to
            dev.floatproof.files,
            dev.floatproof.junit,
            dev.floatproof.generators;
    exports dev.floatproof.internal.walk to
            dev.floatproof.files,
            dev.floatproof.junit,
            dev.floatproof.generators;
    exports dev.floatproof.internal.view to
            dev.floatproof.junit;
    exports dev.floatproof.internal.check to
            dev.floatproof.files,
            dev.floatproof.assertions,
            dev.floatproof.junit;
    exports dev.floatproof.internal.report to
            dev.floatproof.assertions,
            dev.floatproof.junit,
            dev.floatproof.generators,
            dev.floatproof.accuracy;
}
