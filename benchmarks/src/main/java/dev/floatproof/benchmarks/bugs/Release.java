package dev.floatproof.benchmarks.bugs;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Jars in a loader of their own. Classes go by the end of their name, so that one property serves renamed packages. */
final class Release extends ClassLoader {
    private static final Map<List<Object>, Executable> RESOLVED = new HashMap<>();

    final String coordinates;
    final boolean isOld;
    private final Map<String, ZipFile> homes = new HashMap<>();
    private final Map<String, Class<?>> types = new HashMap<>();

    /** Thrown by the code under test. Any other exception is a mistake in a property, and propagates. */
    static final class Thrown extends RuntimeException {
        private static final long serialVersionUID = 1;

        Thrown(@Nullable Throwable cause) {
            super(null, cause, false, false);
        }
    }

    /** The coordinates are those of the artifact and its dependencies, with spaces between them. */
    Release(String coordinates, boolean isOld) {
        super(getPlatformClassLoader());
        this.coordinates = coordinates;
        this.isOld = isOld;
        for (String artifact : coordinates.split(" ", -1)) {
            String name = artifact.substring(artifact.indexOf(':') + 1).replace(':', '-') + ".jar";
            try {
                ZipFile jar = new ZipFile(new File(System.getProperty("releases"), name));
                jar.stream().forEach(entry -> homes.put(entry.getName(), jar));
            } catch (IOException missing) {
                throw new UncheckedIOException("benchmarks/find-bugs fetches " + name, missing);
            }
        }
    }

    boolean keeps(BiPredicate<Release, double[]> law, double[] inputs) {
        Fuel.refill();
        try {
            return law.test(this, inputs.clone());
        } catch (Thrown broken) {
            return false;
        }
    }

    Object make(String type, @Nullable Object... arguments) {
        return invoke(type(type), null, "new", arguments);
    }

    Object call(String method, Object... arguments) {
        int dot = method.lastIndexOf('.');
        return invoke(type(method.substring(0, dot)), null, method.substring(dot + 1), arguments);
    }

    double number(String method, Object... arguments) {
        return ((Number) call(method, arguments)).doubleValue();
    }

    static Object on(Object target, String method, Object... arguments) {
        return invoke(target.getClass(), target, method, arguments);
    }

    static double num(Object target, String method, Object... arguments) {
        return ((Number) on(target, method, arguments)).doubleValue();
    }

    static double field(Object target, String name) {
        try {
            return target.getClass().getField(name).getDouble(target);
        } catch (ReflectiveOperationException mistake) {
            throw new IllegalStateException(mistake);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String file = name.replace('.', '/') + ".class";
        ZipFile jar = homes.get(file);
        if (name.equals(Fuel.class.getName())) {
            return Fuel.class;
        }
        if (jar == null) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream in = jar.getInputStream(jar.getEntry(file))) {
            byte[] code = Fuel.metered(in.readAllBytes());
            return defineClass(name, code, 0, code.length);
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
        }
    }

    private Class<?> type(String ending) {
        return types.computeIfAbsent(ending, _ -> {
            String suffix = "/" + ending.replace('.', '/') + ".class";
            List<String> files = homes.keySet().stream()
                    .filter(file -> file.endsWith(suffix))
                    .toList();
            if (files.size() != 1) {
                throw new IllegalStateException(ending + " in " + coordinates + " is " + files);
            }
            try {
                return loadClass(files.getFirst().replace(".class", "").replace('/', '.'));
            } catch (ClassNotFoundException impossible) {
                throw new IllegalStateException(impossible);
            }
        });
    }

    private static Object invoke(Class<?> type, @Nullable Object target, String name, @Nullable Object[] arguments) {
        List<Object> key = new ArrayList<>(List.of(type, name));
        for (Object argument : arguments) {
            key.add(argument == null ? Void.class : argument.getClass());
        }
        Executable member = RESOLVED.computeIfAbsent(
                key,
                _ -> Arrays.<Executable>stream(name.equals("new") ? type.getConstructors() : type.getMethods())
                        .filter(each ->
                                (each instanceof Constructor || each.getName().equals(name))
                                        && accepts(each.getParameterTypes(), arguments)
                                        && each.trySetAccessible())
                        .min(Comparator.comparing(Executable::toString))
                        .orElseThrow(() -> new IllegalStateException("no member " + key)));
        try {
            return member instanceof Method method
                    ? method.invoke(target, arguments)
                    : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof LinkageError broken) {
                throw broken;
            }
            throw new Thrown(thrown.getCause());
        } catch (ReflectiveOperationException mistake) {
            throw new IllegalStateException(mistake);
        }
    }

    private static boolean accepts(Class<?>[] types, @Nullable Object[] arguments) {
        return types.length == arguments.length
                && IntStream.range(0, types.length)
                        .allMatch(i -> arguments[i] == null
                                ? !types[i].isPrimitive()
                                : MethodType.methodType(types[i])
                                        .wrap()
                                        .returnType()
                                        .isInstance(arguments[i]));
    }
}
