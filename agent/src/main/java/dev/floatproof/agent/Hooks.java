package dev.floatproof.agent;

import dev.floatproof.internal.view.PublicApi;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that rewritten code calls. Only {@link #testStarted} and {@link #testReturned} may throw, and only on purpose. */
public final class Hooks {
    private static final ThreadLocal<State> STATE = ThreadLocal.withInitial(State::new);

    /** What one thread is in the middle of. */
    private static final class State {
        /** Assertions call each other, as do tests, and only the outermost counts. */
        int comparisonDepth;

        int testDepth;
        int site = Site.NONE;

        @Nullable
        TestRun test;

        @Nullable
        Condition condition;
    }

    private Hooks() {}

    /** A test method begins. */
    public static void testStarted(@Nullable Object instance, String declaringClass, String method) {
        Results.requireUsable();
        State state = STATE.get();
        if (state.testDepth++ == 0) {
            state.test = new TestRun(
                    instance == null ? declaringClass : instance.getClass().getName(), method);
            state.site = Site.NONE;
            state.condition = null;
        }
    }

    /** The test method that has just begun was given an argument. */
    public static void testArgument(@Nullable Object argument) {
        State state = STATE.get();
        TestRun test = state.test;
        if (state.testDepth == 1 && test != null) {
            guarded(() -> test.arguments.add(argument));
        }
    }

    /** A test method returns, and fails if an error in it has grown past the baseline. */
    public static void testReturned() {
        State state = STATE.get();
        TestRun test = state.test;
        if (state.testDepth == 1 && test != null) {
            // If this throws, testThrew follows.
            Results.finish(test, true);
        }
        state.testDepth--;
    }

    /** A test method throws. */
    public static void testThrew() {
        State state = STATE.get();
        if (--state.testDepth == 0 && state.test != null) {
            Results.finish(state.test, false);
        }
    }

    /** A test method is about to call something. */
    public static void atTestLine(int site) {
        State state = STATE.get();
        state.site = Site.NONE;
        if (state.testDepth == 1 && state.test != null) {
            state.test.line = site;
        }
    }

    /** A helper is about to call an assertion. */
    public static void atAssertion(int site) {
        STATE.get().site = site;
    }

    /** A test method is about to call an assertion. */
    public static void atAssertionInTest(int site) {
        atTestLine(site);
        atAssertion(site);
    }

    /** A library begins to compare two values. */
    public static void comparisonStarted() {
        STATE.get().comparisonDepth++;
    }

    /** They matched, and nobody is watching. */
    public static void comparisonEnded() {
        STATE.get().comparisonDepth--;
    }

    /** They matched. */
    public static void comparisonPassed(@Nullable Object expected, @Nullable Object actual, @Nullable Object delta) {
        State state = STATE.get();
        if (--state.comparisonDepth == 0) {
            notePass(state, expected, actual, delta);
            state.site = Site.NONE;
        }
    }

    /** They did not. The failure may yet be caught, so its report is only kept until a runner sees it. */
    public static void comparisonFailed(
            Throwable failure, @Nullable Object expected, @Nullable Object actual, @Nullable Object delta) {
        if (--STATE.get().comparisonDepth == 0) {
            guarded(() -> FailureReports.keepFor(failure, Claim.of(expected, actual, delta)));
        }
    }

    /** Truth is about to compare two numbers with a tolerance. */
    public static void truthCompared(Object expected, Object actual, Object delta) {
        if (Math.abs(((Number) expected).doubleValue() - ((Number) actual).doubleValue())
                <= ((Number) delta).doubleValue()) {
            notePass(STATE.get(), expected, actual, delta);
        }
    }

    /** One of Floatproof's own comparisons passed. */
    public static void floatproofPassed(Object expected, Object actual, Object tolerance) {
        notePass(STATE.get(), expected, actual, tolerance);
    }

    /** Test code compares two numbers; {@code failing} has a bit for each of less, equal, greater and unordered. */
    public static void compared(double left, double right, double minuend, double subtrahend, int failing, int site) {
        int outcome = left < right ? 1 : left == right ? 2 : left > right ? 4 : 8;
        if ((outcome & failing) != 0) {
            STATE.get().condition = new Condition(Site.get(site), left, right, minuend, subtrahend);
        }
    }

    /** An assertion with no values of its own fails, or test code throws. */
    public static void conditionFailed(@Nullable Throwable failure) {
        State state = STATE.get();
        Condition condition = state.condition;
        if (condition != null && failure instanceof AssertionError && condition.decided(failure)) {
            state.condition = null;
            guarded(() -> FailureReports.keepFor(failure, condition));
        }
    }

    /** The extension is about to look at a failure. */
    public static void explain(Throwable failure) {
        guarded(() -> FailureReports.addTo(failure));
    }

    /** A runner has taken a failure as its test's result. */
    public static void testFailed(@Nullable Throwable failure) {
        if (failure != null) {
            explain(failure);
            State state = STATE.get();
            TestRun test = state.testDepth == 0 ? state.test : null;
            guarded(() -> Results.noteFailure(test, failure));
        }
    }

    /** TestNG has a test's result. */
    public static void testNgFinished(Object result) {
        guarded(() -> {
            // ITestResult.FAILURE
            if (Objects.equals(PublicApi.callNullable(result, "getStatus"), 2)) {
                testFailed((Throwable) PublicApi.callNullable(result, "getThrowable"));
            }
        });
    }

    /** The extension's listener is at work, and puts the failures on the page itself. */
    public static void listenerStarted() {
        Results.leaveFailuresToListener();
    }

    /** Returns what is known of where a NaN was made. */
    public static String originOf(long bits) {
        return Settings.CURRENT.tracesNaN()
                ? Objects.requireNonNullElse(
                        NaNMarks.describe(bits),
                        "unknown: this NaN was read from text or bits, or made in the JDK or in a method too long to trace")
                : "run with -Dfloatproof.trace=nan to see where this NaN was made";
    }

    /** Returns whether a NaN's payload is the agent's. */
    public static boolean isTraced(long bits) {
        return NaNMarks.isMarked(bits);
    }

    private static void notePass(
            State state, @Nullable Object expected, @Nullable Object actual, @Nullable Object delta) {
        TestRun test = state.test;
        if (state.testDepth > 0 && test != null) {
            try {
                test.notePass(Claim.of(expected, actual, delta), state.site);
            } catch (RuntimeException | StackOverflowError unreadable) {
                // An assertion whose values cannot be read stays out of the audit.
            }
        }
    }

    private static void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | LinkageError | StackOverflowError | OutOfMemoryError fault) {
            // The user's failure matters more than our report on it.
        }
    }
}
