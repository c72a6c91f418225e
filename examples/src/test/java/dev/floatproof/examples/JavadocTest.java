package dev.floatproof.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavadocTest {
    @ParameterizedTest
    @ValueSource(strings = {"core", "assertions", "junit-extension", "files", "generators", "accuracy"})
    void everyPublicTypeAndMethodHasAComment(String module) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (Stream<Path> paths = Files.walk(Path.of("..", module, "src/main/java/dev"));
                StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null,
                    files,
                    null,
                    null,
                    null,
                    files.getJavaFileObjectsFromPaths(
                            paths.filter(Files::isRegularFile).toList()));
            Scanner scanner = new Scanner(Trees.instance(task));
            task.parse().forEach(unit -> scanner.scan(unit, null));
            assertThat(scanner.documented).isPositive();
            assertThat(scanner.missing).isEmpty();
        }
    }

    private static final class Scanner extends TreePathScanner<Void, ClassTree> {
        private final Trees trees;
        private final List<String> missing = new ArrayList<>();
        private int documented;

        Scanner(Trees trees) {
            this.trees = trees;
        }

        @Override
        public Void visitClass(ClassTree type, ClassTree owner) {
            return check(type.getModifiers(), owner, type.getSimpleName()) ? super.visitClass(type, type) : null;
        }

        @Override
        public Void visitMethod(MethodTree method, ClassTree owner) {
            if (!method.getModifiers().toString().contains("@Override")) {
                check(method.getModifiers(), owner, owner.getSimpleName() + "." + method.getName());
            }
            return null;
        }

        private boolean check(ModifiersTree modifiers, ClassTree owner, CharSequence name) {
            boolean inInterface = owner != null
                    && (owner.getKind() == Tree.Kind.INTERFACE || owner.getKind() == Tree.Kind.ANNOTATION_TYPE);
            boolean isPublic = inInterface
                    ? !modifiers.getFlags().contains(Modifier.PRIVATE)
                    : modifiers.getFlags().contains(Modifier.PUBLIC);
            if (isPublic && trees.getDocComment(getCurrentPath()) == null) {
                missing.add(name.toString());
            } else if (isPublic) {
                documented++;
            }
            return isPublic;
        }
    }
}
