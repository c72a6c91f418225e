package dev.floatproof.explain;

import java.util.List;

/** The entry point of {@code java -jar floatproof-core.jar}. */
final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(CommandLine.run(List.of(arguments), System.out, System.err));
    }
}
