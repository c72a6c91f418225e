package dev.floatproof.internal.read;

import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.view.PublicApi;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the fields of a class. */
final class Members {
    private Members() {}

    static boolean isJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
    }

    /** Returns every instance field that the chosen classes of a hierarchy declare, or null if one cannot be read. */
    static @Nullable List<Member> of(Class<?> type, Predicate<Class<?>> chosen) {
        List<Member> members = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            int position = 0;
            for (Field field : chosen.test(owner) ? owner.getDeclaredFields() : new Field[0]) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    Function<Object, @Nullable Object> getter = getterOf(field);
                    if (getter == null) {
                        return null;
                    }
                    // Kotlin's "val x by lazy" is x to its user.
                    members.add(
                            position++, new Member(field.getName().replace("$delegate", ""), getter, originOf(field)));
                }
            }
        }
        return List.copyOf(members);
    }

    private static Member.Origin originOf(Field field) {
        if (!field.isSynthetic()) {
            return Member.Origin.DECLARED;
        }
        return field.getName().startsWith("this$") ? Member.Origin.OUTER : Member.Origin.CAPTURED;
    }

    /** The JDK's private fields stay closed even under {@code --add-opens}, so that no flag changes a verdict. */
    private static @Nullable Function<Object, @Nullable Object> getterOf(Field field) {
        Class<?> owner = field.getDeclaringClass();
        if ((!isJdk(owner) || Modifier.isPublic(field.getModifiers())) && field.trySetAccessible()) {
            return instance -> {
                try {
                    return field.get(instance);
                } catch (IllegalAccessException impossible) {
                    throw new IllegalStateException(impossible);
                }
            };
        }
        // A record whose package is exported and not opened still has its accessors.
        return owner.isRecord() && PublicApi.has(owner, field.getName())
                ? instance -> PublicApi.callNullable(instance, field.getName())
                : null;
    }
}
