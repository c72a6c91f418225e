package dev.floatproof.agent;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The entry point for {@code -javaagent}. */
public final class Agent {
    private static final Set<String> WARNED = ConcurrentHashMap.newKeySet();

    private static @Nullable Instrumentation instrumentation;

    private Agent() {}

    /** Starts the agent, once however often it is named. */
    public static synchronized void premain(@Nullable String options, Instrumentation given) {
        if (instrumentation != null) {
            return;
        }
        instrumentation = given;
        if (options != null && !options.isEmpty()) {
            warn("options", "takes system properties and no options, so \"" + options + "\" has no effect");
        }
        given.addTransformer(new Transformer(), true);
    }

    /** Makes a field of any module readable and writable, for this agent alone. */
    static Field opened(Field field) {
        Class<?> owner = field.getDeclaringClass();
        if (!field.trySetAccessible()) {
            Objects.requireNonNull(instrumentation)
                    .redefineModule(
                            owner.getModule(),
                            Set.of(),
                            Map.of(),
                            Map.of(owner.getPackageName(), Set.of(Agent.class.getModule())),
                            Set.of(),
                            Map.of());
            field.setAccessible(true);
        }
        return field;
    }

    /** As a test dependency of a module, this jar is a named module too, which nothing reads. */
    static void makeHooksVisibleTo(Module module) {
        Module own = Agent.class.getModule();
        if (own.isNamed() && !module.canRead(own)) {
            Objects.requireNonNull(instrumentation)
                    .redefineModule(module, Set.of(own), Map.of(), Map.of(), Set.of(), Map.of());
        }
    }

    /** Warns once for each kind of trouble. */
    static void warn(String kind, String message) {
        if (WARNED.add(kind)) {
            say("WARNING: Floatproof's agent " + message);
        }
    }

    /** Past {@code System.err}, which a build tool has often closed by the time that the JVM ends. */
    static void say(String line) {
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, Charset.defaultCharset()).println(line);
    }
}
