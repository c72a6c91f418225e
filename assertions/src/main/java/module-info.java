/** AssertJ assertions, and matchers for Hamcrest and Mockito. */
// Hamcrest is an automatic module.
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module dev.floatproof.assertions {
    requires transitive dev.floatproof.core;
    requires transitive org.assertj.core;
    requires static org.hamcrest;
    requires static org.mockito;

    exports dev.floatproof.assertj;
    exports dev.floatproof.hamcrest;
    exports dev.floatproof.mockito;

    opens dev.floatproof.assertj to
            org.assertj.core;
}
