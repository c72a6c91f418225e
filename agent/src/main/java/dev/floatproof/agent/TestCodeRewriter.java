package dev.floatproof.agent;

import static dev.floatproof.agent.Bytecode.code;
import static dev.floatproof.agent.Bytecode.constant;
import static dev.floatproof.agent.Bytecode.hook;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Makes test code say which test is running and which line is asserting. That costs a few nanoseconds a call, where
 * walking the stack would cost microseconds.
 */
final class TestCodeRewriter {
    private final ClassNode type;
    private final Settings settings;
    private final Set<String> factories = new HashSet<>();

    TestCodeRewriter(ClassNode type, Settings settings) {
        this.type = type;
        this.settings = settings;
    }

    void rewrite() throws AnalyzerException {
        for (MethodNode method : type.methods) {
            if (hasAnnotation(method.visibleAnnotations, "/TestFactory;")) {
                factories.add(method.name);
            }
        }
        for (MethodNode method : type.methods) {
            if (method.instructions.size() == 0 || (method.access & Opcodes.ACC_BRIDGE) != 0) {
                continue;
            }
            Map<AbstractInsnNode, Integer> lines = Bytecode.linesOf(method);
            String test = testNameOf(method);
            new ConditionRewriter(type, method, lines).rewrite();
            if (settings.watchesPasses()) {
                markCalls(method, test != null, lines);
            }
            if (test != null) {
                for (int i = Type.getArgumentCount(method.desc) - 1; i >= 0 && settings.baseline() != null; i--) {
                    method.instructions.insert(hook("testArgument", "(Ljava/lang/Object;)V"));
                    method.instructions.insert(Bytecode.argument(method, i));
                }
                Bytecode.wrap(
                        type,
                        method,
                        code(
                                Bytecode.isStatic(method)
                                        ? new InsnNode(Opcodes.ACONST_NULL)
                                        : new VarInsnNode(Opcodes.ALOAD, 0),
                                new LdcInsnNode(type.name.replace('/', '.')),
                                new LdcInsnNode(test),
                                hook("testStarted", "(Ljava/lang/Object;Ljava/lang/String;Ljava/lang/String;)V")),
                        () -> code(hook("testReturned", "()V")),
                        code(hook("testThrew", "()V")),
                        false);
            }
        }
    }

    private void markCalls(MethodNode method, boolean isTest, Map<AbstractInsnNode, Integer> lines) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            // What has no line was put in by the agent.
            if (instruction instanceof MethodInsnNode call
                    && lines.containsKey(call)
                    && !call.owner.startsWith("java/lang/")
                    && !call.name.startsWith("$jacoco")) {
                boolean mayAssert = Transformer.isAssertionLibrary(call.owner) || call.name.startsWith("assert");
                if (mayAssert || isTest) {
                    int site = Site.register(type, method, lines.get(call), "");
                    method.instructions.insertBefore(
                            call,
                            code(
                                    constant(site),
                                    hook(
                                            !isTest ? "atAssertion" : mayAssert ? "atAssertionInTest" : "atTestLine",
                                            "(I)V")));
                }
            }
        }
    }

    /** The body of a dynamic test counts as its factory. */
    private @Nullable String testNameOf(MethodNode method) {
        if (method.name.startsWith("lambda$")) {
            String outer = method.name.substring(
                    "lambda$".length(), Math.max(method.name.lastIndexOf('$'), "lambda$".length()));
            return factories.contains(outer) && method.desc.endsWith(")V") ? outer : null;
        }
        boolean isPlain = (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) == Opcodes.ACC_PUBLIC
                && method.desc.equals("()V")
                && method.visibleAnnotations == null
                && !method.name.startsWith("<");
        boolean isTest = hasAnnotation(
                        method.visibleAnnotations,
                        "Test;",
                        "/TestTemplate;",
                        "/Theory;",
                        "api/Property;",
                        "api/Example;")
                || (isPlain && method.name.startsWith("test") && !"java/lang/Object".equals(type.superName))
                || (isPlain && hasAnnotation(type.visibleAnnotations, "testng/annotations/Test;"));
        return isTest && !hasAnnotation(method.visibleAnnotations, "/BeforeTest;", "/AfterTest;") ? method.name : null;
    }

    private static boolean hasAnnotation(@Nullable List<AnnotationNode> annotations, String... endings) {
        for (AnnotationNode annotation : annotations == null ? List.<AnnotationNode>of() : annotations) {
            for (String ending : endings) {
                if (annotation.desc.endsWith(ending)) {
                    return true;
                }
            }
        }
        return false;
    }
}
