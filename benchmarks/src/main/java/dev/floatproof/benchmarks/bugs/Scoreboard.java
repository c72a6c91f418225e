package dev.floatproof.benchmarks.bugs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.logging.LogManager;
import java.util.stream.IntStream;

/** Prints the share of bugs that each generator finds within 1,000 tries, and the median tries where it does. */
public final class Scoreboard {
    private static final int SEEDS = 10;

    private Scoreboard() {}

    public static void main(String[] arguments) {
        LogManager.getLogManager().reset();
        System.out.printf(
                Locale.ROOT,
                "%d bugs, %d seeds each%n%-28s%8s%15s%n",
                Bugs.all().size(),
                SEEDS,
                "generator",
                "found",
                "median tries");
        List<String> missed = new ArrayList<>();
        for (Contender contender : Contender.values()) {
            List<Integer> tries = new ArrayList<>();
            for (Bug bug : Bugs.all()) {
                List<Integer> finds = IntStream.range(0, SEEDS)
                        .flatMap(seed -> Hunt.run(contender, bug, bug.buggy(), seed).stream())
                        .boxed()
                        .toList();
                tries.addAll(finds);
                if (contender == Contender.FLOATPROOF && finds.size() < SEEDS) {
                    missed.add(bug.name() + ": found with " + finds.size() + " of " + SEEDS + " seeds");
                }
            }
            Collections.sort(tries);
            System.out.printf(
                    Locale.ROOT,
                    "%-28s%7.1f%%%15d%n",
                    contender.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    100.0 * tries.size() / (SEEDS * Bugs.all().size()),
                    tries.get(tries.size() / 2));
        }
        missed.forEach(System.out::println);
    }
}
