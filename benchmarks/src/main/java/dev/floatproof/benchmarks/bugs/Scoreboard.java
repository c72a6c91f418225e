package dev.floatproof.benchmarks.bugs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.logging.LogManager;
import java.util.stream.IntStream;

/** Prints the share of bugs that each generator finds, and the median tries where it does. */
public final class Scoreboard {
    private final int maxTries;
    private final int seeds;

    private Scoreboard(int maxTries, int seeds) {
        this.maxTries = maxTries;
        this.seeds = seeds;
    }

    /** Takes the tries of each run, the runs for each bug, and the one generator to score; each is optional. */
    public static void main(String[] arguments) {
        LogManager.getLogManager().reset();
        Scoreboard board = new Scoreboard(
                arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1_000,
                arguments.length > 1 ? Integer.parseInt(arguments[1]) : 10);
        List<Contender> contenders = arguments.length > 2
                ? List.of(Contender.valueOf(arguments[2].toUpperCase(Locale.ROOT)))
                : List.of(Contender.values());
        board.print("real", RealBugs.all(), contenders);
        board.print(
                "model-written",
                Bugs.all().stream().map(bug -> Quarry.of(bug, bug.buggy())).toList(),
                contenders);
    }

    private void print(String kind, List<Quarry> bugs, List<Contender> contenders) {
        System.out.printf(
                Locale.ROOT,
                "%d %s bugs, %d seeds of %d tries each%n%-28s%8s%15s%n",
                bugs.size(),
                kind,
                seeds,
                maxTries,
                "generator",
                "found",
                "median tries");
        List<String> missed = new ArrayList<>();
        for (Contender contender : contenders) {
            List<Integer> tries = new ArrayList<>();
            for (Quarry bug : bugs) {
                List<Integer> finds = IntStream.range(0, seeds)
                        .flatMap(seed -> Hunt.run(contender, bug, seed, maxTries).stream())
                        .boxed()
                        .toList();
                tries.addAll(finds);
                if (contender == Contender.FLOATPROOF && finds.size() < seeds) {
                    missed.add("  " + bug.name() + ": found with " + finds.size() + " of " + seeds + " seeds");
                }
            }
            Collections.sort(tries);
            System.out.printf(
                    Locale.ROOT,
                    "%-28s%7.1f%%%15d%n",
                    contender.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    100.0 * tries.size() / (seeds * bugs.size()),
                    tries.get(tries.size() / 2));
        }
        missed.forEach(System.out::println);
    }
}
