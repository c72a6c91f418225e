package dev.floatproof.agent;

import java.lang.instrument.ClassFileTransformer;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Decides what each class needs, and leaves the rewriting to others. */
final class Transformer implements ClassFileTransformer {
    /** Written in two pieces, which the relocation of this jar's own copy does not recognise. */
    static final String FLOATPROOF = "dev/floatproof/";

    private static final List<String> ASSERTION_LIBRARIES = List.of(
            "org/junit/",
            "junit/framework/",
            "org/testng/",
            "org/assertj/",
            "org/hamcrest/",
            "com/google/common/truth/",
            "net/jqwik/");

    private static final List<String> OWN_PACKAGES = List.of(
            "accuracy/",
            "agent/",
            "assertj/",
            "compare/",
            "format/",
            "hamcrest/",
            "internal/",
            "jqwik/",
            "junit/",
            "mockito/");

    private static final List<String> TOOLS = List.of(
            "java/",
            "jdk/",
            "sun/",
            "com/sun/",
            "junit/",
            "org/opentest",
            "org/apache/maven/",
            "org/gradle/",
            "worker/org/gradle/",
            "org/jacoco/",
            "org/mockito/",
            "net/bytebuddy/",
            "org/objectweb/",
            "com/intellij/");

    private static final int CONSTANT_UTF8 = 1;

    static final String TRACE = "floatproof.trace";

    static boolean isAssertionLibrary(String name) {
        return startsWithAny(name, 0, ASSERTION_LIBRARIES)
                || (name.startsWith(FLOATPROOF) && startsWithAny(name, FLOATPROOF.length(), OWN_PACKAGES));
    }

    static boolean isTool(String name) {
        return startsWithAny(name, 0, TOOLS) || isAssertionLibrary(name);
    }

    @Override
    public byte @Nullable [] transform(
            Module module,
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        if (name == null || (loader == null && !name.endsWith("/report/AgentHooks"))) {
            return null;
        }
        try {
            byte[] rewritten = null;
            if (LibraryRewriter.applies(name)) {
                ClassNode type = read(new ClassReader(bytes));
                new LibraryRewriter(type, Settings.CURRENT).rewrite();
                rewritten = write(type);
            } else if (!isTool(name) && !ClassLoader.getPlatformClassLoader().equals(loader)) {
                rewritten = rewriteUsers(new ClassReader(bytes), bytes);
            }
            if (rewritten != null) {
                Agent.makeHooksVisibleTo(module);
            }
            return rewritten;
        } catch (RuntimeException | AnalyzerException | LinkageError fault) {
            // The JVM would swallow it.
            Agent.warn(
                    "class",
                    "cannot instrument " + name.replace('/', '.') + " (" + fault
                            + "); it runs as it was, and so does any other such class");
            return null;
        }
    }

    private byte @Nullable [] rewriteUsers(ClassReader reader, byte[] bytes) throws AnalyzerException {
        boolean isTestCode = isTestCode(reader, bytes);
        // Other code may load before the properties are set, and must not fix the settings.
        if (!isTestCode && System.getProperty(TRACE) == null) {
            return null;
        }
        ClassNode type = read(reader);
        if (isTestCode) {
            new TestCodeRewriter(type, Settings.CURRENT).rewrite();
        }
        if (Settings.CURRENT.tracesNaN()) {
            NaNRewriter.rewrite(type);
        }
        return write(type);
    }

    /** Test code names an assertion library, as a class or in an annotation. */
    private static boolean isTestCode(ClassReader reader, byte[] bytes) {
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            if (offset > 0
                    && bytes[offset - 1] == CONSTANT_UTF8
                    && reader.readUnsignedShort(offset) > "org/junit/".length()) {
                int start = offset + (bytes[offset + 2] == 'L' ? 3 : 2);
                if (bytes[start + 3] == '/' || bytes[start + 5] == '/') {
                    String text = new String(
                            bytes,
                            start,
                            offset + 2 + reader.readUnsignedShort(offset) - start,
                            StandardCharsets.ISO_8859_1);
                    if (isAssertionLibrary(text)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean startsWithAny(String name, int offset, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix, offset)) {
                return true;
            }
        }
        return false;
    }

    private static ClassNode read(ClassReader reader) {
        ClassNode type = new ClassNode();
        reader.accept(type, 0);
        return type;
    }

    /** Frames are kept and not computed, which would load other classes. */
    private static byte[] write(ClassNode type) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }
}
