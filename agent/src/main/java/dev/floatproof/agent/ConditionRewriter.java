package dev.floatproof.agent;

import static dev.floatproof.agent.Bytecode.code;
import static dev.floatproof.agent.Bytecode.constant;
import static dev.floatproof.agent.Bytecode.hook;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds the floating-point comparisons that can decide an {@code assertTrue}, an {@code assertFalse}, a {@code fail} or a
 * {@code throw}, and has their operands noted when they do. A comparison decides when one of its two ways on reaches the
 * failure with no other choice between, so no other comparison is ever blamed.
 */
final class ConditionRewriter {
    private static final int MAX_STEPS = 400;
    private static final int MAX_OPERATIONS = 6;

    private final ClassNode type;
    private final MethodNode method;
    private final Map<AbstractInsnNode, Integer> lines;
    private final Map<AbstractInsnNode, Frame<SourceValue>> frames = new HashMap<>();

    /** For each constant that would fail an assertTrue or an assertFalse, that call. */
    private final Map<AbstractInsnNode, AbstractInsnNode> failingConstants = new HashMap<>();

    private final Set<AbstractInsnNode> markedThrows = new HashSet<>();

    ConditionRewriter(ClassNode type, MethodNode method, Map<AbstractInsnNode, Integer> lines) {
        this.type = type;
        this.method = method;
        this.lines = lines;
    }

    void rewrite() throws AnalyzerException {
        AbstractInsnNode[] code = method.instructions.toArray();
        boolean compares = false;
        boolean fails = false;
        for (AbstractInsnNode instruction : code) {
            compares |= isComparison(instruction);
            fails |= instruction.getOpcode() == Opcodes.ATHROW || isCondition(instruction);
        }
        if (!compares || !fails) {
            return;
        }
        Frame<SourceValue>[] analysed = new Analyzer<>(new SourceInterpreter()).analyze(type.name, method);
        for (int i = 0; i < code.length; i++) {
            if (analysed[i] != null) {
                frames.put(code[i], analysed[i]);
            }
        }
        for (AbstractInsnNode instruction : code) {
            if (isCondition(instruction) && frames.containsKey(instruction)) {
                noteFailingConstants((MethodInsnNode) instruction);
            }
        }
        for (AbstractInsnNode instruction : code) {
            if (isComparison(instruction)
                    && frames.containsKey(instruction)
                    && instruction.getNext() instanceof JumpInsnNode jump
                    && jump.getOpcode() <= Opcodes.IFLE) {
                watch(instruction, jump);
            }
        }
    }

    private void noteFailingConstants(MethodInsnNode call) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        int index = Arrays.asList(arguments).indexOf(Type.BOOLEAN_TYPE);
        int failing = call.name.equals("assertTrue") ? Opcodes.ICONST_0 : Opcodes.ICONST_1;
        for (AbstractInsnNode source :
                index < 0 ? Set.<AbstractInsnNode>of() : sourcesOf(call, arguments.length - 1 - index)) {
            if (source.getOpcode() == failing) {
                failingConstants.put(source, call);
            }
        }
    }

    private void watch(AbstractInsnNode comparison, JumpInsnNode jump) {
        AbstractInsnNode ifTaken = failureAfter(jump.label);
        AbstractInsnNode ifNot = failureAfter(jump.getNext());
        if ((ifTaken == null) == (ifNot == null) || controlsALoop(jump)) {
            return;
        }
        AbstractInsnNode failure = ifTaken != null ? ifTaken : Objects.requireNonNull(ifNot);
        boolean isFloat = comparison.getOpcode() <= Opcodes.FCMPG;
        int whenUnordered = comparison.getOpcode() == Opcodes.FCMPL || comparison.getOpcode() == Opcodes.DCMPL ? -1 : 1;
        int outcomes = 0;
        int[] results = {-1, 0, 1, whenUnordered};
        for (int outcome = 0; outcome < results.length; outcome++) {
            outcomes |= jumps(jump.getOpcode(), results[outcome]) == (ifTaken != null) ? 1 << outcome : 0;
        }
        AbstractInsnNode left = subtractionBehind(comparison, 1);
        AbstractInsnNode subtraction = left != null ? left : subtractionBehind(comparison, 0);
        int site = Site.register(
                type,
                method,
                lineOf(comparison),
                new Condition.Shape(
                        lineOf(failure),
                        isFloat,
                        subtraction == null ? "" : left != null ? "left" : "right",
                        subtraction != null && subtraction.getOpcode() == Opcodes.FSUB));
        InsnList note = keepOperands(comparison, isFloat);
        note.add(
                subtraction == null
                        ? code(new InsnNode(Opcodes.DCONST_0), new InsnNode(Opcodes.DCONST_0))
                        : keepOperands(subtraction, subtraction.getOpcode() == Opcodes.FSUB));
        note.add(code(constant(outcomes), constant(site), hook("compared", "(DDDDII)V")));
        method.instructions.insertBefore(comparison, note);
        if (failure.getOpcode() == Opcodes.ATHROW && markedThrows.add(failure)) {
            method.instructions.insertBefore(
                    failure, code(new InsnNode(Opcodes.DUP), hook("conditionFailed", "(Ljava/lang/Throwable;)V")));
        }
    }

    /** A loop is meant to end, so its condition is not to blame for what follows it. */
    private boolean controlsALoop(JumpInsnNode jump) {
        return leadsStraightTo(jump.label, jump)
                || (jump.label.getPrevious() instanceof JumpInsnNode back
                        && back.getOpcode() == Opcodes.GOTO
                        && leadsStraightTo(back.label, jump));
    }

    private static boolean leadsStraightTo(AbstractInsnNode from, JumpInsnNode jump) {
        AbstractInsnNode at = from;
        while (at != null && !(at instanceof JumpInsnNode)) {
            at = at.getNext();
        }
        return jump.equals(at);
    }

    /** Copies an instruction's two operands to new variables, and returns the code that loads them as doubles. */
    private InsnList keepOperands(AbstractInsnNode instruction, boolean isFloat) {
        int store = isFloat ? Opcodes.FSTORE : Opcodes.DSTORE;
        int load = isFloat ? Opcodes.FLOAD : Opcodes.DLOAD;
        int first = method.maxLocals;
        method.maxLocals += 4;
        method.instructions.insertBefore(
                instruction,
                code(
                        new VarInsnNode(store, first + 2),
                        new VarInsnNode(store, first),
                        new VarInsnNode(load, first),
                        new VarInsnNode(load, first + 2)));
        InsnList loads = new InsnList();
        for (int slot : new int[] {first, first + 2}) {
            loads.add(
                    isFloat
                            ? code(new VarInsnNode(load, slot), new InsnNode(Opcodes.F2D))
                            : code(new VarInsnNode(load, slot)));
        }
        return loads;
    }

    /** Returns the failure that must follow once execution is at an instruction, or null. */
    private @Nullable AbstractInsnNode failureAfter(@Nullable AbstractInsnNode start) {
        AbstractInsnNode at = start;

        for (int step = 0; at != null && step < MAX_STEPS; step++) {
            int opcode = at.getOpcode();
            if (opcode == Opcodes.ATHROW || (isCondition(at) && ((MethodInsnNode) at).name.equals("fail"))) {
                return at;
            }
            if (failingConstants.containsKey(at)) {
                return failingConstants.get(at);
            }
            if (opcode == Opcodes.GOTO) {
                at = ((JumpInsnNode) at).label;
            } else if (at instanceof JumpInsnNode
                    || (opcode >= Opcodes.TABLESWITCH && opcode <= Opcodes.RETURN)
                    || isAssertion(at)) {
                return null;
            } else {

                at = at.getNext();
            }
        }
        return null;
    }

    /** Returns the {@code a - b} under an {@code abs} that an operand was computed from, if no branch lands between the two. */
    private @Nullable AbstractInsnNode subtractionBehind(AbstractInsnNode comparison, int operand) {
        AbstractInsnNode at = comparison;
        boolean hasAbs = false;
        for (int depth = operand, step = 0; step < MAX_OPERATIONS; step++) {
            Set<AbstractInsnNode> sources = sourcesOf(at, depth);
            if (sources.size() != 1) {
                return null;
            }
            at = sources.iterator().next();
            int opcode = at.getOpcode();
            if (opcode == Opcodes.DSUB || opcode == Opcodes.FSUB) {
                return hasAbs && runsStraight(at, comparison) ? at : null;
            }
            boolean isAbs =
                    at instanceof MethodInsnNode call && call.name.equals("abs") && opcode == Opcodes.INVOKESTATIC;
            boolean isQuotient = opcode == Opcodes.DDIV || opcode == Opcodes.FDIV;
            if (!isAbs && !isQuotient && opcode != Opcodes.F2D) {
                return null;
            }
            hasAbs |= isAbs;
            depth = isQuotient ? 1 : 0;
        }
        return null;
    }

    /** Returns what made the value that lies so deep on the stack before an instruction, looking through one variable. */
    private Set<AbstractInsnNode> sourcesOf(AbstractInsnNode instruction, int depth) {
        Set<AbstractInsnNode> sources = new HashSet<>();
        for (AbstractInsnNode source : onStack(instruction, depth)) {
            if (source instanceof VarInsnNode load) {
                Set<AbstractInsnNode> stores = frameOf(load).getLocal(load.var).insns;
                // A variable that is set in several places may have been set again since the comparison.
                sources.addAll(
                        stores.size() == 1 && stores.iterator().next() instanceof VarInsnNode store
                                ? onStack(store, 0)
                                : Set.of(source));
            } else {
                sources.add(source);
            }
        }
        return sources;
    }

    private Set<AbstractInsnNode> onStack(AbstractInsnNode instruction, int depth) {
        Frame<SourceValue> frame = frameOf(instruction);
        return frame.getStack(frame.getStackSize() - 1 - depth).insns;
    }

    private Frame<SourceValue> frameOf(AbstractInsnNode instruction) {
        return Objects.requireNonNull(frames.get(instruction));
    }

    private int lineOf(AbstractInsnNode instruction) {
        return lines.getOrDefault(instruction, 0);
    }

    /** A frame would drop the new variables, which it does not list. */
    @SuppressWarnings("ReferenceEquality") // an instruction is its own place
    private boolean runsStraight(AbstractInsnNode from, AbstractInsnNode to) {
        AbstractInsnNode at = from;
        while (at != null && at != to && !(at instanceof FrameNode)) {
            at = at.getNext();
        }
        return at == to && ((type.version & 0xFFFF) > Opcodes.V1_6 || hasNoTargetsBetween(from, to));
    }

    /** An old class has no frames to show where branches land. */
    private boolean hasNoTargetsBetween(AbstractInsnNode from, AbstractInsnNode to) {
        int first = method.instructions.indexOf(from);
        int last = method.instructions.indexOf(to);
        for (AbstractInsnNode instruction : method.instructions) {
            int target = instruction instanceof JumpInsnNode jump ? method.instructions.indexOf(jump.label) : -1;
            if ((target > first && target < last)
                    || instruction instanceof TableSwitchInsnNode
                    || instruction instanceof LookupSwitchInsnNode) {
                return false;
            }
        }
        return true;
    }

    private static boolean jumps(int opcode, int result) {
        return switch (opcode) {
            case Opcodes.IFEQ -> result == 0;
            case Opcodes.IFNE -> result != 0;
            case Opcodes.IFLT -> result < 0;
            case Opcodes.IFGE -> result >= 0;
            case Opcodes.IFGT -> result > 0;
            default -> result <= 0;
        };
    }

    private static boolean isComparison(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.FCMPL && instruction.getOpcode() <= Opcodes.DCMPG;
    }

    private static boolean isCondition(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.INVOKESTATIC
                && LibraryRewriter.CONDITIONS.contains(((MethodInsnNode) instruction).name);
    }

    private static boolean isAssertion(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call && call.name.startsWith("assert");
    }
}
