/** AssertJ assertions and Hamcrest matchers. */
// Hamcrest is an automatic module.
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module dev.floatproof.assertions {
    requires transitive dev.floatproof.core;
    requires transitive org.assertj.core;
    requires static org.hamcrest;

    exports dev.floatproof.assertj;
    exports dev.floatproof.hamcrest;

    opens dev.floatproof.assertj to
            org.assertj.core;
}
