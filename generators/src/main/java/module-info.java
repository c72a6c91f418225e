/** jqwik arbitraries and annotations. */
module dev.floatproof.generators {
    requires transitive dev.floatproof.core;
    requires transitive net.jqwik.api;

    exports dev.floatproof.jqwik;

    provides net.jqwik.api.providers.ArbitraryProvider with
            dev.floatproof.jqwik.spi.AnnotatedFloatProvider;
    provides net.jqwik.api.configurators.ArbitraryConfigurator with
            dev.floatproof.jqwik.spi.AnnotatedFloatConfigurator;
    provides net.jqwik.api.lifecycle.LifecycleHook with
            dev.floatproof.jqwik.spi.SampleReportHook,
            dev.floatproof.jqwik.arity.ArityHook,
            dev.floatproof.jqwik.spi.AnnotationGuardHook;
}
