package dev.floatproof.examples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data flows one way: formats, then verdicts, then reports, then the adapters, which know nothing of each other. */
class ArchitectureTest {
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/shaded/"))
            .importPackages("dev.floatproof");

    @ParameterizedTest
    @CsvSource({
        "format, .internal.decimal",
        "compare, .format .internal",
        "internal, .format .compare org.opentest4j",
        "explain, .format .compare .internal",
        "assertj, .format .compare .internal org.opentest4j org.assertj",
        "hamcrest, .format .compare .internal org.hamcrest",
        "mockito, .format .compare .internal org.mockito",
        "junit, .format .compare .internal org.opentest4j org.junit.jupiter org.junit.platform",
        "files, .format .compare .internal com.fasterxml.jackson.core de.siegmar.fastcsv",
        "jqwik, .format .compare .internal net.jqwik.api",
        "accuracy, .format .compare .internal .files org.opentest4j ch.obermuhlner org.apache.commons.numbers.core"
    })
    void eachPackageDependsOnlyOnWhatLiesBelowIt(String name, String below) {
        String[] allowed = Pattern.compile(" +")
                .splitAsStream("java org.jspecify ." + name + " " + Objects.requireNonNullElse(below, ""))
                .map(other -> (other.startsWith(".") ? "dev.floatproof" : "") + other + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("dev.floatproof." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(LIBRARY);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.floatproof.(**)").should().beFreeOfCycles().check(LIBRARY);
    }
}
