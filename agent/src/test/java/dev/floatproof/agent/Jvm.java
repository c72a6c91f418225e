package dev.floatproof.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of some cases in a JVM of its own, with what it printed. */
record Jvm(String output) {
    private static final Pattern FAILURE = Pattern.compile("=== (\\w+)\n(.*?)\n===\n", Pattern.DOTALL);

    /** Runs with the agent, and with Floatproof on the class path. */
    static Jvm run(String cases, String... options) {
        return start(true, true, "platform", cases, options);
    }

    /** The option {@code -Dextra} names a further entry of the class path. */
    static Jvm start(boolean withAgent, boolean withFloatproof, String runner, String cases, String... options) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:TieredStopAtLevel=1"));
        if (withAgent) {
            command.add("-javaagent:" + System.getProperty("agent.jar"));
        }
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> withFloatproof
                        || !Path.of(entry).getFileName().toString().matches("floatproof-.*|classes"))
                .collect(Collectors.joining(File.pathSeparator));
        for (String option : options) {
            classPath +=
                    option.startsWith("-Dextra=") ? File.pathSeparator + option.substring("-Dextra=".length()) : "";
            command.add(option);
        }
        command.addAll(List.of("-cp", classPath, "org.example.Launch", runner, cases));
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output =
                    new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
            assertThat(process.waitFor()).as(output).isZero();
            return new Jvm(output);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the type, the message and the suppressed errors of each method's failure. */
    Map<String, String> failures() {
        return FAILURE.matcher(output)
                .results()
                .collect(Collectors.toMap(match -> match.group(1), match -> match.group(2)));
    }
}
