package dev.floatproof.internal.view;

import static dev.floatproof.internal.view.PublicApi.call;

import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** JOML's matrices as rows and columns, without their cached properties; its vectors by component. */
final class JomlViews {
    private static final List<Member> COMPONENTS = Stream.of("x", "y", "z", "w")
            .map(name -> new Member(name, vector -> call(vector, name)))
            .toList();

    private JomlViews() {}

    static List<LibraryView> all() {
        String joml = Libraries.JOML;
        // JOML names the columns first.
        return List.of(
                matrix("2", 2, 2),
                matrix("3", 3, 3),
                matrix("4", 4, 4),
                matrix("3x2", 2, 3),
                matrix("4x3", 3, 4),
                LibraryView.of(
                        joml, "Vector2[fd]c", vector -> new Node.Fields("Vector2", vector, COMPONENTS.subList(0, 2))),
                LibraryView.of(
                        joml, "Vector3[fd]c", vector -> new Node.Fields("Vector3", vector, COMPONENTS.subList(0, 3))),
                LibraryView.of(joml, "Vector4[fd]c", vector -> new Node.Fields("Vector4", vector, COMPONENTS)),
                LibraryView.of(
                        joml, "Quaternion[fd]c", quaternion -> new Node.Fields("Quaternion", quaternion, COMPONENTS)));
    }

    private static LibraryView matrix(String size, int rows, int columns) {
        Function<Object, Object> top = matrix -> Cells.dense(
                call(matrix, "m00") instanceof Float,
                cell -> call(matrix, "m" + cell % columns + cell / columns),
                rows,
                columns);
        List<Member> stack = List.of(new Member("saved", matrices -> saved(matrices, top)));
        return LibraryView.of(
                Libraries.JOML,
                "Matrix" + size + "[fd]c",
                matrix -> PublicApi.has(matrix.getClass(), "popMatrix")
                        ? new Node.Extended(new Node.Fields("MatrixStack", matrix, stack), top.apply(matrix))
                        : top.apply(matrix));
    }

    /** A stack shows the matrices under its top only by being popped, so a copy is. */
    private static List<Object> saved(Object stack, Function<Object, Object> top) {
        Object copy = call(stack, "clone");
        List<Object> saved = new ArrayList<>();
        try {
            while (true) {
                saved.add(top.apply(call(copy, "popMatrix")));
            }
        } catch (IllegalArgumentException failed) {
            if (failed.getCause() instanceof IllegalStateException) {
                return saved;
            }
            throw failed;
        }
    }
}
