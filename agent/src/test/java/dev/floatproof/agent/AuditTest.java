package dev.floatproof.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditTest {
    @Test
    void findingsAreTheAssertionsThatProveNothing(@TempDir Path folder) throws IOException {
        assertThat(Jvm.run("AuditCases", "-Dfloatproof.report.dir=" + folder).failures())
                .isEmpty();
        String audit = Files.readString(folder.resolve("audit.md"));
        String findings = audit.substring(0, audit.indexOf("## Other places"));
        assertThat(findings)
                .contains(
                        "5 of 6 test methods",
                        "3 assertions that prove nothing",
                        "AuditCases.infinite",
                        "AuditCases.floatproofsOwn")
                .containsPattern("AuditCases.java:[0-9]+</td><td>AuditCases.tiny</td><td>4.9e-86.*relative\\(9e-16\\)")
                .doesNotContain("swapped", "tinyAmongOthers");
        assertThat(audit.substring(findings.length()))
                .containsSubsequence("would pass: 1", "swapped</td>", "## The loosest", "tinyAmongOthers");
        assertThat(folder.resolve("index.html")).content().contains("AuditCases.tiny", "<svg");
    }

    @Test
    void forksShareOneAudit(@TempDir Path folder) {
        Jvm.run("AuditCases", "-Dfloatproof.report.dir=" + folder);
        Jvm.run("BaselineCases", "-Dfloatproof.report.dir=" + folder);
        assertThat(folder.resolve("audit.md")).content().contains("8 of 9 test methods", "AuditCases.tiny");
    }
}
