package dev.floatproof.internal.view;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls the public methods of an object whose class is not known at compile time. */
public final class PublicApi {
    private static final ClassValue<Map<String, Optional<Method>>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, Optional<Method>> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private PublicApi() {}

    /** Returns whether a method with no parameters can be called. */
    public static boolean has(Class<?> type, String name) {
        return find(type, name).isPresent();
    }

    /** Calls a method with no parameters. */
    public static @Nullable Object callNullable(Object target, String name) {
        return invoke(method(target, name), target);
    }

    /** Calls a method with no parameters that does not return null. */
    static Object call(Object target, String name) {
        return Objects.requireNonNull(callNullable(target, name), name);
    }

    static int callInt(Object target, String name) {
        return Math.toIntExact(((Number) call(target, name)).longValue());
    }

    static boolean is(Object target, String name) {
        return (Boolean) call(target, name);
    }

    static Method method(Object target, String name, Class<?>... parameters) {
        return find(target.getClass(), name, parameters)
                .orElseThrow(() -> new IllegalArgumentException("cannot read "
                        + target.getClass().getName() + ", since this version of its library has no public " + name
                        + "; add a view of your own with viewing(...)"));
    }

    static @Nullable Object invoke(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new IllegalArgumentException(
                    "cannot read " + target.getClass().getName() + ": " + method.getName() + " threw " + cause, cause);
        }
    }

    static Object get(Method method, Object target, Object... arguments) {
        return Objects.requireNonNull(invoke(method, target, arguments), method.getName());
    }

    static Object field(Object target, String name) {
        try {
            return target.getClass().getField(name).get(target);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot read " + name + " of " + target.getClass().getName(), e);
        }
    }

    /** The last resort, where a library has no public way to tell. */
    static Object hiddenField(Object target, String name) {
        for (Class<?> type : supertypesOf(target.getClass())) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name) && field.trySetAccessible()) {
                    try {
                        return field.get(target);
                    } catch (IllegalAccessException e) {
                        throw new IllegalStateException(e);
                    }
                }
            }
        }
        throw new IllegalArgumentException("cannot read " + name + " of "
                + target.getClass().getName() + "; open its package, or add a view with viewing(...)");
    }

    static List<@Nullable Object> listOf(Object iterable) {
        List<@Nullable Object> elements = new ArrayList<>();
        ((Iterable<?>) iterable).forEach(elements::add);
        return elements;
    }

    /** Returns a class, and all that it extends or implements. */
    static Set<Class<?>> supertypesOf(Class<?> type) {
        Set<Class<?>> all = new LinkedHashSet<>(List.of(type));
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .forEach(supertype -> all.addAll(supertypesOf(supertype)));
        return all;
    }

    /** The method is taken from a public supertype, since the class itself is often hidden. */
    private static Optional<Method> find(Class<?> type, String name, Class<?>... parameters) {
        return METHODS.get(type)
                .computeIfAbsent(parameters.length == 0 ? name : name + Arrays.toString(parameters), _ -> {
                    for (Class<?> supertype : supertypesOf(type)) {
                        for (Method method : supertype.getMethods()) {
                            if (method.getName().equals(name)
                                    && Arrays.equals(method.getParameterTypes(), parameters)
                                    && !Modifier.isStatic(method.getModifiers())
                                    && method.trySetAccessible()) {
                                return Optional.of(method);
                            }
                        }
                    }
                    return Optional.empty();
                });
    }
}
