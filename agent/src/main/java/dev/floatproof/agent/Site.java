package dev.floatproof.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * An instruction in the user's code. Rewritten code knows it by number.
 *
 * @param detail what the rewriter noted of it
 */
record Site(String className, String method, @Nullable String file, int line, Object detail) {
    static final int NONE = -1;

    private static final List<Site> ALL = new ArrayList<>();

    static int register(ClassNode type, MethodNode method, int line, Object detail) {
        synchronized (ALL) {
            ALL.add(new Site(type.name, method.name, type.sourceFile, line, detail));
            return ALL.size() - 1;
        }
    }

    static Site get(int number) {
        synchronized (ALL) {
            return ALL.get(number);
        }
    }

    /** Returns {@code File.java:12}. */
    String place() {
        return Objects.requireNonNullElse(file, className.replace('/', '.')) + (line > 0 ? ":" + line : "");
    }

    StackTraceElement frame() {
        return new StackTraceElement(className.replace('/', '.'), method, file, line > 0 ? line : -1);
    }
}
