package dev.floatproof.agent;

import static dev.floatproof.agent.Bytecode.code;
import static dev.floatproof.agent.Bytecode.constant;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Sends each operation that can make a NaN through {@link NaNMarks}. */
final class NaNRewriter {
    private static final String MARKS = Type.getInternalName(NaNMarks.class);

    /** In the order of their opcodes, each of which has four types. */
    private static final List<String> NAMES = List.of("add", "subtract", "multiply", "divide", "remainder");

    private static final List<String> SIGNS = List.of("+", "-", "*", "/", "%");

    /** HotSpot does not compile a longer method, and the JVM does not load one past the second. */
    private static final int MAX_COMPILED = 8_000;

    private static final int MAX_LENGTH = 65_535;
    private static final int BYTES_ADDED = 6;
    private static final int BYTES_ADDED_TO_A_CALL = 24;

    private NaNRewriter() {}

    static void rewrite(ClassNode type) {
        for (MethodNode method : type.methods) {
            List<AbstractInsnNode> makers = new ArrayList<>();
            int added = 0;
            for (AbstractInsnNode instruction : method.instructions) {
                if (isArithmetic(instruction) || isNaN(instruction) || isMath(instruction)) {
                    makers.add(instruction);
                    added += isMath(instruction) ? BYTES_ADDED_TO_A_CALL : BYTES_ADDED;
                }
            }
            if (!makers.isEmpty() && hasRoom(method, added)) {
                Map<AbstractInsnNode, Integer> lines = Bytecode.linesOf(method);
                for (AbstractInsnNode maker : makers) {
                    mark(type, method, maker, lines.getOrDefault(maker, 0));
                }
            }
        }
    }

    /** A static initialiser runs once, so it loses nothing by not being compiled. */
    private static boolean hasRoom(MethodNode method, int added) {
        CodeSizeEvaluator size = new CodeSizeEvaluator(null);
        method.instructions.accept(size);
        method.instructions.resetLabels();
        boolean isCompiled = size.getMinSize() <= MAX_COMPILED && !method.name.equals("<clinit>");
        return size.getMaxSize() + added <= (isCompiled ? MAX_COMPILED : MAX_LENGTH);
    }

    private static void mark(ClassNode type, MethodNode method, AbstractInsnNode maker, int line) {
        if (maker instanceof LdcInsnNode nan) {
            String kind = nan.cst instanceof Float ? "F" : "D";
            method.instructions.insert(
                    maker,
                    call(Site.register(type, method, line, "the constant NaN"), "constant", "(" + kind + "I)" + kind));
        } else if (maker instanceof MethodInsnNode call) {
            int site = Site.register(type, method, line, call.owner.substring("java/lang/".length()) + "." + call.name);
            if (call.desc.equals("(D)D")) {
                method.instructions.insertBefore(maker, new InsnNode(Opcodes.DUP2));
                method.instructions.insert(maker, call(site, "function", "(DDI)D"));
            } else {
                int first = method.maxLocals;
                Supplier<InsnList> arguments =
                        () -> code(new VarInsnNode(Opcodes.DLOAD, first), new VarInsnNode(Opcodes.DLOAD, first + 2));
                method.instructions.insertBefore(
                        maker,
                        code(new VarInsnNode(Opcodes.DSTORE, first + 2), new VarInsnNode(Opcodes.DSTORE, first)));
                method.instructions.insertBefore(maker, arguments.get());
                method.instructions.insertBefore(maker, arguments.get());
                method.instructions.insert(maker, call(site, "function", "(DDDI)D"));
            }
        } else {
            int operation = (maker.getOpcode() - Opcodes.IADD) / 4;
            boolean isFloat = (maker.getOpcode() - Opcodes.IADD) % 4 == 2;
            method.instructions.insert(
                    maker,
                    call(
                            Site.register(type, method, line, SIGNS.get(operation)),
                            NAMES.get(operation),
                            isFloat ? "(FFI)F" : "(DDI)D"));
            method.instructions.remove(maker);
        }
    }

    private static InsnList call(int site, String name, String descriptor) {
        return code(constant(site), new MethodInsnNode(Opcodes.INVOKESTATIC, MARKS, name, descriptor));
    }

    private static boolean isArithmetic(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return opcode >= Opcodes.IADD && opcode <= Opcodes.DREM && (opcode - Opcodes.IADD) % 4 >= 2;
    }

    private static boolean isNaN(AbstractInsnNode instruction) {
        return instruction instanceof LdcInsnNode constant
                && (constant.cst.equals(Double.NaN) || constant.cst.equals(Float.NaN));
    }

    /** The rest make no NaN, and pass one on with its bits. */
    private static boolean isMath(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && (call.owner.equals("java/lang/Math") || call.owner.equals("java/lang/StrictMath"))
                && (call.desc.equals("(D)D") || call.desc.equals("(DD)D"))
                && !call.name.equals("abs")
                && !call.name.equals("copySign");
    }
}
