package dev.floatproof.agent;

import dev.floatproof.internal.view.PublicApi;
import dev.floatproof.junit.read.AgentReports;
import dev.floatproof.junit.read.Explainer;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the reports on failures, and writes them into a failure's message once a runner has it. Doing so earlier would
 * change the verdict of a test that catches a failure and checks its message.
 */
final class FailureReports {
    private static final int MAX_REPORTS = 10;
    private static final int MAX_NESTING = 8;

    private static final Map<Throwable, String> FROM_VALUES = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Throwable, Condition> CONDITIONS = Collections.synchronizedMap(new WeakHashMap<>());

    /** Vintage and the extension each show the agent the same failure again. */
    private static final Set<Throwable> DONE =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final Throwable top;
    private final Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> written = new HashSet<>();

    private FailureReports(Throwable top) {
        this.top = top;
    }

    /** The report is made now, while the values are as they were. */
    static void keepFor(Throwable failure, @Nullable Claim claim) {
        String message = String.valueOf(failure.getMessage());
        if (claim != null
                && failure instanceof AssertionError
                && (claim.hasTolerance() || !message.contains("when comparing values using"))) {
            double delta =
                    claim.expected() instanceof Number number ? claim.limitAt(number.doubleValue()) : claim.absolute();
            AgentReports.ofValues(claim.expected(), claim.actual(), delta)
                    .ifPresent(report -> FROM_VALUES.put(failure, report));
        }
    }

    static void keepFor(Throwable failure, Condition condition) {
        CONDITIONS.put(failure, condition);
    }

    static void addTo(Throwable failure) {
        if (DONE.add(failure)) {
            new FailureReports(failure).visit(failure, 0);
        }
    }

    private void visit(@Nullable Throwable failure, int nesting) {
        if (failure == null || nesting > MAX_NESTING || written.size() >= MAX_REPORTS || !seen.add(failure)) {
            return;
        }
        List<Throwable> members = membersOf(failure);
        String fromValues = FROM_VALUES.get(failure);
        if (fromValues != null) {
            write(failure, fromValues);
            return;
        }
        int before = written.size();
        members.forEach(member -> visit(member, nesting + 1));
        visit(failure.getCause(), nesting + 1);
        // A wrapper's message only repeats that of its cause.
        if (written.size() == before
                && members.isEmpty()
                && failure instanceof AssertionError
                && !Explainer.hasReport(failure.getMessage())) {
            Condition condition = CONDITIONS.get(failure);
            Stream.concat(
                            AgentReports.ofMessage(failure).stream(),
                            Stream.ofNullable(condition).map(Condition::report))
                    .limit(MAX_REPORTS)
                    .toList()
                    .forEach(report -> write(failure, report));
        }
        for (Throwable suppressed : failure.getSuppressed()) {
            visit(suppressed, nesting + 1);
        }
    }

    private static List<Throwable> membersOf(Throwable failure) {
        for (String getter : List.of("getFailures", "getErrors")) {
            if (PublicApi.has(failure.getClass(), getter)
                    && PublicApi.callNullable(failure, getter) instanceof List<?> all) {
                return all.stream()
                        .filter(Throwable.class::isInstance)
                        .map(Throwable.class::cast)
                        .toList();
            }
        }
        return List.of();
    }

    /** Consoles show the outermost message. Some classes keep it in a field of their own, and some build it from others'. */
    private void write(Throwable source, String report) {
        if (!written.add(report)) {
            return;
        }
        for (Throwable holder :
                Stream.of(top, source, top.getCause()).filter(Objects::nonNull).toList()) {
            for (Class<?> type = holder.getClass(); type != Object.class; type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (field.getType() == String.class
                            && !Modifier.isStatic(field.getModifiers())
                            && field.getName().endsWith("essage")
                            && tryAppending(holder, field, report)) {
                        return;
                    }
                }
            }
        }
        Throwable note = new Throwable(report);
        note.setStackTrace(new StackTraceElement[0]);
        top.addSuppressed(note);
    }

    @SuppressWarnings("ReferenceEquality") // a place in the chain of causes
    private boolean tryAppending(Throwable holder, Field field, String report) {
        try {
            Object old = Agent.opened(field).get(holder);
            String before = Objects.requireNonNullElse(top.getMessage(), "");
            field.set(holder, old == null ? report : old + "\n" + report);
            String after = String.valueOf(top.getMessage());
            // JUnit's ComparisonFailure puts this field before its two texts, which must stay at the end for IDEs.
            if (after.contains(report.lines().findFirst().orElseThrow())
                    && after.length() > before.length()
                    && (holder != top || after.startsWith(before) || field.getDeclaringClass() == Throwable.class)) {
                return true;
            }
            field.set(holder, old);
            return false;
        } catch (IllegalAccessException | RuntimeException closed) {
            return false;
        }
    }
}
