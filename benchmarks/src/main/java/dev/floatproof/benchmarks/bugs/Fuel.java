package dev.floatproof.benchmarks.bugs;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A timeout that counts the loops run in a release's jars, so it needs no thread and ignores the machine's load. */
public final class Fuel {
    private static long left;

    private Fuel() {}

    static void refill() {
        left = 5_000_000;
    }

    /** Called by the rewritten code. */
    public static void burn() {
        if (--left < 0) {
            throw new AssertionError("does not end");
        }
    }

    /** Burns fuel before each backward jump, and changes nothing else. */
    static byte[] metered(byte[] code) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(code)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] exceptions) {
                                Set<Label> behind = new HashSet<>();
                                return new MethodVisitor(
                                        api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
                                    @Override
                                    public void visitLabel(Label label) {
                                        behind.add(label);
                                        super.visitLabel(label);
                                    }

                                    @Override
                                    public void visitJumpInsn(int opcode, Label label) {
                                        if (behind.contains(label)) {
                                            visitMethodInsn(
                                                    Opcodes.INVOKESTATIC,
                                                    Fuel.class.getName().replace('.', '/'),
                                                    "burn",
                                                    "()V",
                                                    false);
                                        }
                                        super.visitJumpInsn(opcode, label);
                                    }
                                };
                            }
                        },
                        0);
        return writer.toByteArray();
    }
}
