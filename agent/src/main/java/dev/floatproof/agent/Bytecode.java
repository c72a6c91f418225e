package dev.floatproof.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The pieces of code that the rewriters put in. */
final class Bytecode {
    private static final String HOOKS = Type.getInternalName(Hooks.class);

    /** In the order of ASM's sorts. */
    private static final List<String> BOXES =
            List.of("Boolean", "Character", "Byte", "Short", "Integer", "Float", "Long", "Double");

    private Bytecode() {}

    static InsnList code(AbstractInsnNode... instructions) {
        InsnList list = new InsnList();
        for (AbstractInsnNode instruction : instructions) {
            list.add(instruction);
        }
        return list;
    }

    static MethodInsnNode hook(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, name, descriptor);
    }

    static AbstractInsnNode constant(int value) {
        return value == (short) value ? new IntInsnNode(Opcodes.SIPUSH, value) : new LdcInsnNode(value);
    }

    static boolean isStatic(MethodNode method) {
        return (method.access & Opcodes.ACC_STATIC) != 0;
    }

    /** Pushes an argument as an object. */
    static InsnList argument(MethodNode method, int index) {
        Type[] types = Type.getArgumentTypes(method.desc);
        int slot = isStatic(method) ? 0 : 1;
        for (int i = 0; i < index; i++) {
            slot += types[i].getSize();
        }
        InsnList code = code(new VarInsnNode(types[index].getOpcode(Opcodes.ILOAD), slot));
        if (types[index].getSort() < Type.ARRAY) {
            String box = "java/lang/" + BOXES.get(types[index].getSort() - Type.BOOLEAN);
            code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, box, "valueOf", "(" + types[index] + ")L" + box + ";"));
        }
        return code;
    }

    /**
     * Runs code at a method's start, before each return, and when anything is thrown, that from the returns' code
     * included. The last has the throwable on the stack, and must leave it there.
     */
    static void wrap(
            ClassNode type,
            MethodNode method,
            InsnList onEntry,
            Supplier<InsnList> onReturn,
            InsnList onThrow,
            boolean throwNeedsArguments) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN) {
                method.instructions.insertBefore(instruction, onReturn.get());
            }
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        onEntry.add(start);
        method.instructions.insert(onEntry);
        method.instructions.add(handler);
        if ((type.version & 0xFFFF) >= Opcodes.V1_6) {
            Object[] locals = throwNeedsArguments ? argumentsOf(type, method) : new Object[0];
            method.instructions.add(
                    new FrameNode(Opcodes.F_FULL, locals.length, locals, 1, new Object[] {"java/lang/Throwable"}));
        }
        method.instructions.add(onThrow);
        method.instructions.add(new InsnNode(Opcodes.ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    /** Returns the line of each instruction that has one before it. */
    static Map<AbstractInsnNode, Integer> linesOf(MethodNode method) {
        Map<AbstractInsnNode, Integer> lines = new HashMap<>();
        Integer line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            line = instruction instanceof LineNumberNode number ? (Integer) number.line : line;
            lines.put(instruction, line);
        }
        return lines;
    }

    private static Object[] argumentsOf(ClassNode type, MethodNode method) {
        List<Object> locals = new ArrayList<>(isStatic(method) ? List.of() : List.of(type.name));
        for (Type argument : Type.getArgumentTypes(method.desc)) {
            locals.add(
                    switch (argument.getSort()) {
                        case Type.DOUBLE -> Opcodes.DOUBLE;
                        case Type.FLOAT -> Opcodes.FLOAT;
                        case Type.LONG -> Opcodes.LONG;
                        case Type.OBJECT, Type.ARRAY -> argument.getInternalName();
                        default -> Opcodes.INTEGER;
                    });
        }
        return locals.toArray();
    }
}
