package dev.floatproof.junit.run;

import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.report.Reports;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What failures with one cause tend to share: the line that asserted, and the gap. */
final class LikelyCauses {
    private static final List<String> LIBRARIES = List.of(
            "java.",
            "jdk.",
            "org.junit.",
            "junit.framework.",
            "org.opentest4j.",
            "org.assertj.",
            "org.hamcrest.",
            "com.google.common.truth.",
            "dev.floatproof.internal.",
            "dev.floatproof.assertj.",
            "dev.floatproof.junit.");

    /** Failures that share something, and the words for it; empty for a failure that stands alone. */
    record Group(String cause, List<FailedTest> members) {}

    private LikelyCauses() {}

    static List<String> of(Throwable failure, String testClass, List<Mismatch> found) {
        return Stream.concat(
                        found.stream()
                                .limit(1)
                                .flatMap(mismatch -> Reports.leadingPair(mismatch).stream())
                                .flatMap(LikelyCauses::gapsOf),
                        lineOf(failure, testClass).stream())
                .toList();
    }

    /** Takes out the largest set that shares a cause, again and again, so that each failure is in one group. */
    static List<Group> group(List<FailedTest> failures) {
        Map<String, Set<FailedTest>> sharing = new LinkedHashMap<>();
        failures.forEach(failure -> failure.causes()
                .forEach(cause -> sharing.computeIfAbsent(cause, _ -> new LinkedHashSet<>())
                        .add(failure)));
        Set<FailedTest> left = new LinkedHashSet<>(failures);
        List<Group> groups = new ArrayList<>();
        while (true) {
            sharing.values().removeIf(members -> members.size() < 2);
            if (sharing.isEmpty()) {
                left.forEach(failure -> groups.add(new Group("", List.of(failure))));
                return groups;
            }
            Map.Entry<String, Set<FailedTest>> largest = Collections.max(
                    sharing.entrySet(),
                    Comparator.comparingInt(entry -> entry.getValue().size()));
            Group group = new Group(largest.getKey(), List.copyOf(largest.getValue()));
            groups.add(group);
            for (FailedTest member : group.members) {
                left.remove(member);
                member.causes().stream()
                        .filter(sharing::containsKey)
                        .forEach(cause ->
                                Objects.requireNonNull(sharing.get(cause)).remove(member));
            }
        }
    }

    private static Stream<String> gapsOf(ScalarMismatch pair) {
        if (!pair.isFinite()) {
            return pair.actual().isFinite() ? Stream.empty() : Stream.of("where the result is " + pair.actual());
        }
        if (pair.difference().signum() == 0) {
            return pair.actual().equals(pair.expected()) || !pair.actual().isZero()
                    ? Stream.empty()
                    : Stream.of("on the sign of a zero");
        }
        return Stream.of(
                "with a relative gap of about " + Decimals.text(pair.relativeGap(), 2),
                "with an absolute gap of about "
                        + Decimals.text(pair.difference().abs(), 3));
    }

    /** A helper's line is shared by failures of any cause, so one in the test's own class goes first. */
    private static Optional<String> lineOf(Throwable failure, String testClass) {
        List<StackTraceElement> frames = Arrays.stream(failure.getStackTrace())
                .filter(frame -> frame.getFileName() != null
                        && frame.getLineNumber() > 0
                        && LIBRARIES.stream().noneMatch(frame.getClassName()::startsWith))
                .toList();
        return Stream.concat(
                        frames.stream().filter(frame -> frame.getClassName().equals(testClass)), frames.stream())
                .findFirst()
                .map(frame ->
                        "at " + frame.getClassName() + "(" + frame.getFileName() + ":" + frame.getLineNumber() + ")");
    }
}
