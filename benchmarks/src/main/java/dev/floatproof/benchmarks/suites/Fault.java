package dev.floatproof.benchmarks.suites;

import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A fault in the methods of one class.
 *
 * @param methods a regular expression for their names
 * @param tests the package or the class of the tests to run
 */
record Fault(String type, String methods, Kind kind, String tests) {
    enum Kind {
        /** Every product and quotient is rounded to float. */
        FLOAT_ARITHMETIC,
        /** Every product and quotient is cut to forty bits. */
        FORTY_BITS,
        /** Every constant is wrong in its ninth digit. */
        WRONG_DIGIT,
        /** Every subtraction is an addition. */
        WRONG_OPERATOR,
        /** Every negation is a subtraction from zero, which loses the sign of a zero. */
        LOST_SIGN_OF_ZERO
    }

    static Fault none(String tests) {
        return new Fault("", "", Kind.WRONG_DIGIT, tests);
    }

    /** Returns the names of the methods that multiply or divide doubles. */
    static Set<String> methodsThatRound(byte[] type) {
        Set<String> names = new TreeSet<>();
        new ClassReader(type)
                .accept(
                        new ClassVisitor(Opcodes.ASM9) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] exceptions) {
                                return new MethodVisitor(Opcodes.ASM9) {
                                    @Override
                                    public void visitInsn(int opcode) {
                                        if (opcode == Opcodes.DMUL || opcode == Opcodes.DDIV) {
                                            names.add(name);
                                        }
                                    }
                                };
                            }
                        },
                        0);
        return names;
    }

    byte[] applyTo(byte[] original) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(original)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] exceptions) {
                                MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
                                return name.matches(methods) ? new Spoiler(next, kind) : next;
                            }
                        },
                        0);
        return writer.toByteArray();
    }

    private static final class Spoiler extends MethodVisitor {
        private final Kind kind;

        Spoiler(MethodVisitor next, Kind kind) {
            super(Opcodes.ASM9, next);
            this.kind = kind;
        }

        @Override
        public void visitInsn(int opcode) {
            super.visitInsn(kind == Kind.WRONG_OPERATOR && opcode == Opcodes.DSUB ? Opcodes.DADD : opcode);
            if (kind == Kind.FLOAT_ARITHMETIC && (opcode == Opcodes.DMUL || opcode == Opcodes.DDIV)) {
                super.visitInsn(Opcodes.D2F);
                super.visitInsn(Opcodes.F2D);
            } else if (kind == Kind.FORTY_BITS && (opcode == Opcodes.DMUL || opcode == Opcodes.DDIV)) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Double", "doubleToRawLongBits", "(D)J", false);
                super.visitLdcInsn(-1L << 13);
                super.visitInsn(Opcodes.LAND);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Double", "longBitsToDouble", "(J)D", false);
            } else if (kind == Kind.LOST_SIGN_OF_ZERO && opcode == Opcodes.DNEG) {
                super.visitInsn(Opcodes.DCONST_0);
                super.visitInsn(Opcodes.DADD);
            }
        }

        @Override
        public void visitLdcInsn(Object value) {
            super.visitLdcInsn(
                    kind == Kind.WRONG_DIGIT && value instanceof Double constant
                            ? (Object) (constant * (1 + 3e-9))
                            : value);
        }
    }
}
