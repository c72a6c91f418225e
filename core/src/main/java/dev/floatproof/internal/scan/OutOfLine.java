package dev.floatproof.internal.scan;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Calls {@link Margin#addExcess} through handles that are not constants, which C2 cannot inline. JDK 17 vectorises those
 * loops when it compiles them alone, but often not inside a caller, where they then take two or three times as long.
 */
final class OutOfLine {
    private static MethodHandle forDoubles = handleFor(double[].class);
    private static MethodHandle forFloats = handleFor(float[].class);

    private OutOfLine() {}

    static void addExcess(Margin margin, double[] a, double[] e, double[] lanes, int count) {
        try {
            forDoubles.invokeExact(margin, a, e, lanes, count);
        } catch (Throwable thrown) {
            throw new IllegalStateException(thrown);
        }
    }

    static void addExcess(Margin margin, float[] a, float[] e, float[] lanes, int count) {
        try {
            forFloats.invokeExact(margin, a, e, lanes, count);
        } catch (Throwable thrown) {
            throw new IllegalStateException(thrown);
        }
    }

    private static MethodHandle handleFor(Class<?> array) {
        try {
            return MethodHandles.lookup()
                    .findVirtual(
                            Margin.class,
                            "addExcess",
                            MethodType.methodType(void.class, array, array, array, int.class));
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
