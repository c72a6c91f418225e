package dev.floatproof.agent;

import static dev.floatproof.agent.Bytecode.argument;
import static dev.floatproof.agent.Bytecode.code;
import static dev.floatproof.agent.Bytecode.hook;

import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts hooks into the assertion methods of other libraries, and where their runners learn of a failure. */
final class LibraryRewriter {
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String THREE_OBJECTS = OBJECT + OBJECT + OBJECT;
    private static final String STRING = "Ljava/lang/String;";
    private static final String THROWABLE = "Ljava/lang/Throwable;";

    /** In place of an argument's index: no value, and the actual value that an assertion object holds. */
    private static final int NONE = -1;

    private static final int SUBJECT = -2;

    private enum Style {
        /** Expected, actual, any delta, any message. */
        JUPITER,
        /** Any message, expected, actual, any delta. */
        JUNIT,
        /** Actual, expected, any delta, any message. */
        TESTNG,
        /** A method of an object that holds the actual value. */
        FLUENT,
        HAMCREST,
        TRUTH_TOLERANCE,
        RUNNER
    }

    private static final Map<String, Style> STYLES = Map.ofEntries(
            Map.entry("org/junit/jupiter/api/Assertions", Style.JUPITER),
            Map.entry("org/junit/Assert", Style.JUNIT),
            Map.entry("junit/framework/Assert", Style.JUNIT),
            Map.entry("org/testng/AssertJUnit", Style.JUNIT),
            Map.entry("org/testng/Assert", Style.TESTNG),
            Map.entry("org/assertj/core/api/AbstractAssert", Style.FLUENT),
            Map.entry("org/assertj/core/api/AbstractDoubleAssert", Style.FLUENT),
            Map.entry("org/assertj/core/api/AbstractFloatAssert", Style.FLUENT),
            Map.entry("org/assertj/core/api/AbstractDoubleArrayAssert", Style.FLUENT),
            Map.entry("org/assertj/core/api/AbstractFloatArrayAssert", Style.FLUENT),
            Map.entry("org/assertj/core/api/Double2DArrayAssert", Style.FLUENT),
            Map.entry("org/assertj/core/api/Float2DArrayAssert", Style.FLUENT),
            Map.entry("com/google/common/truth/Subject", Style.FLUENT),
            Map.entry("com/google/common/truth/MathUtil", Style.TRUTH_TOLERANCE),
            Map.entry("org/hamcrest/MatcherAssert", Style.HAMCREST),
            Map.entry("org/junit/platform/engine/TestExecutionResult", Style.RUNNER),
            Map.entry("org/junit/runner/notification/Failure", Style.RUNNER),
            Map.entry("junit/framework/TestResult", Style.RUNNER),
            Map.entry("org/testng/internal/TestListenerHelper", Style.RUNNER));

    private static final Set<String> STATIC_COMPARISONS =
            Set.of("assertEquals", "assertArrayEquals", "assertIterableEquals");
    private static final Set<String> FLUENT_COMPARISONS =
            Set.of("isEqualTo", "isCloseTo", "containsExactly", "isDeepEqualTo");
    static final Set<String> CONDITIONS = Set.of("assertTrue", "assertFalse", "fail");

    private final ClassNode type;
    private final Settings settings;

    LibraryRewriter(ClassNode type, Settings settings) {
        this.type = type;
        this.settings = settings;
    }

    static boolean applies(String name) {
        return STYLES.containsKey(name)
                || (name.startsWith(Transformer.FLOATPROOF)
                        && (name.endsWith("/report/AgentHooks")
                                || isUsersCopy(name, "/Explainer")
                                || isUsersCopy(name, "/RunReportListener")));
    }

    void rewrite() {
        Style style = STYLES.get(type.name);
        for (MethodNode method : type.methods) {
            if (method.instructions.size() == 0 || (method.access & Opcodes.ACC_BRIDGE) != 0) {
                continue;
            }
            if (style == null) {
                rewriteFloatproofs(method);
            } else if (style == Style.RUNNER) {
                rewriteRunner(method);
            } else if (CONDITIONS.contains(method.name) && Bytecode.isStatic(method)) {
                Bytecode.wrap(
                        type,
                        method,
                        code(),
                        InsnList::new,
                        code(new InsnNode(Opcodes.DUP), hook("conditionFailed", "(" + THROWABLE + ")V")),
                        false);
            } else {
                rewriteComparison(method, style);
            }
        }
    }

    private void rewriteComparison(MethodNode method, Style style) {
        Type[] arguments = Type.getArgumentTypes(method.desc);
        if (style == Style.HAMCREST && method.name.equals("assertThat") && arguments.length == 3) {
            watch(method, 2, 1, NONE);
        } else if (style == Style.TRUTH_TOLERANCE
                && method.name.equals("equalWithinTolerance")
                && settings.watchesPasses()) {
            // Truth's failures have their values and delta in the text, so only its passes are needed.
            method.instructions.insert(withValues(method, 1, 0, 2, hook("truthCompared", "(" + THREE_OBJECTS + ")V")));
        } else if (style == Style.FLUENT && FLUENT_COMPARISONS.contains(method.name) && mayHoldFloats(arguments[0])) {
            watch(method, 0, SUBJECT, arguments.length > 1 ? 1 : NONE);
        } else if (STATIC_COMPARISONS.contains(method.name) && Bytecode.isStatic(method)) {
            int first = style == Style.JUNIT
                            && arguments.length > 2
                            && arguments[0].getDescriptor().equals(STRING)
                    ? 1
                    : 0;
            int delta = arguments.length > first + 2 && isFloat(arguments[first + 2]) ? first + 2 : NONE;
            if (mayHoldFloats(arguments[first]) && mayHoldFloats(arguments[first + 1])) {
                watch(method, style == Style.TESTNG ? 1 : first, style == Style.TESTNG ? 0 : first + 1, delta);
            }
        }
    }

    private void watch(MethodNode method, int expected, int actual, int delta) {
        InsnList onThrow = code(new InsnNode(Opcodes.DUP));
        onThrow.add(withValues(
                method, expected, actual, delta, hook("comparisonFailed", "(" + THROWABLE + THREE_OBJECTS + ")V")));
        Bytecode.wrap(
                type,
                method,
                code(hook("comparisonStarted", "()V")),
                () -> settings.watchesPasses()
                        ? withValues(
                                method, expected, actual, delta, hook("comparisonPassed", "(" + THREE_OBJECTS + ")V"))
                        : code(hook("comparisonEnded", "()V")),
                onThrow,
                true);
    }

    private InsnList withValues(MethodNode method, int expected, int actual, int delta, MethodInsnNode call) {
        InsnList code = new InsnList();
        for (int index : new int[] {expected, actual, delta}) {
            if (index == SUBJECT) {
                code.add(code(
                        new VarInsnNode(Opcodes.ALOAD, 0),
                        new FieldInsnNode(Opcodes.GETFIELD, type.name, "actual", OBJECT)));
            } else {
                code.add(index == NONE ? code(new InsnNode(Opcodes.ACONST_NULL)) : argument(method, index));
            }
        }
        code.add(call);
        return code;
    }

    private void rewriteRunner(MethodNode method) {
        Type[] arguments = Type.getArgumentTypes(method.desc);
        boolean takesFailure = method.name.equals("failed")
                || method.name.equals("addFailure")
                || method.name.equals("addError")
                || (type.name.endsWith("/Failure")
                        && method.name.equals("<init>")
                        && arguments.length == 2
                        && arguments[1].getDescriptor().equals(THROWABLE));
        if (takesFailure) {
            callFirst(method, arguments.length - 1, hook("testFailed", "(" + THROWABLE + ")V"));
        } else if (method.name.equals("runTestListeners")) {
            callFirst(method, 0, hook("testNgFinished", "(" + OBJECT + ")V"));
        }
    }

    /** The extension finds the agent's report already there, and so adds none. */
    private void rewriteFloatproofs(MethodNode method) {
        switch (method.name) {
            case "withReport", "attachReport" -> callFirst(method, 0, hook("explain", "(" + THROWABLE + ")V"));
            case "testPlanExecutionStarted" -> method.instructions.insert(hook("listenerStarted", "()V"));
            case "originOf", "isTraced" -> {
                method.instructions = code(
                        new VarInsnNode(Opcodes.LLOAD, 0),
                        hook(method.name, method.desc),
                        new InsnNode(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN)));
                method.localVariables = null;
            }
            case "passed" -> {
                if (settings.watchesPasses() && isUsersCopy(type.name, "/AgentHooks")) {
                    method.instructions.insert(
                            withValues(method, 0, 1, 2, hook("floatproofPassed", "(" + THREE_OBJECTS + ")V")));
                }
            }
            default -> {}
        }
    }

    private static void callFirst(MethodNode method, int index, MethodInsnNode call) {
        InsnList code = argument(method, index);
        code.add(call);
        method.instructions.insert(code);
    }

    private static boolean isUsersCopy(String name, String ending) {
        return name.endsWith(ending) && !name.contains("/agent/");
    }

    private static boolean isFloat(Type type) {
        return type.getSort() == Type.DOUBLE || type.getSort() == Type.FLOAT;
    }

    private static boolean mayHoldFloats(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        return isFloat(element)
                || (element.getSort() == Type.OBJECT
                        && !element.getDescriptor()
                                .matches("Ljava/lang/(String|Integer|Long|Short|Byte|Character|Boolean);"));
    }
}
