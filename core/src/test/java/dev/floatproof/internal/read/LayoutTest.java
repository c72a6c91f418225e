package dev.floatproof.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.floatproof.compare.Tensor;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.view.Libraries;
import dev.floatproof.internal.view.PublicApi;
import java.awt.geom.Point2D;
import java.lang.reflect.Proxy;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each test classifies anew, past the cache of layouts. */
class LayoutTest {
    static class Base {
        static final int SHARED = 0;
        final double first = 1;
        final double second = 2;
    }

    class Inner extends Base {
        final Object owner = LayoutTest.this.toString();

        Object outer() {
            return LayoutTest.this;
        }
    }

    static final class Empty {}

    @SuppressWarnings("serial")
    static final class Scaled extends ArrayList<Double> {
        final double scale = 2;
    }

    @SuppressWarnings("serial")
    static final class Bare extends ArrayList<Double> {}

    static final class Pair extends AbstractMap.SimpleEntry<Integer, Integer> {
        private static final long serialVersionUID = 1;

        Pair() {
            super(1, 2);
        }
    }

    private static Object read(Object object) {
        return Layout.classify(object.getClass()).reading().apply(object);
    }

    private static List<String> namesIn(Object fields) {
        return ((Node.Fields) fields).members().stream().map(Member::name).toList();
    }

    @Test
    void nodesAndTensorsStandForThemselves() {
        Node node = new Node.Scalar(1);
        assertThat(read(node)).isSameAs(node);
        assertThat(read(read(Tensor.of(new double[1], 1)))).isInstanceOf(Run.class);
        assertThat(read(1)).isEqualTo(node);
    }

    @Test
    void aCollectionKeepsOnlyTheFieldsOfUsersClasses() {
        for (Object plain : List.of(new ArrayList<>(), new Bare(), ImmutableList.of(1, 2))) {
            assertThat(read(plain)).isInstanceOf(Node.Sequence.class);
        }
        assertThat(read(new HashMap<>())).isInstanceOf(Node.Entries.class);
        assertThat(namesIn(((Node.Extended) read(new Scaled())).added())).containsExactly("scale");
    }

    @Test
    void anEntryIsAKeyAndAValueUnlessItIsAUsers() {
        assertThat(namesIn(read(Map.entry(1, 2)))).containsExactly("key", "value");
        assertThat(((Node.Fields) read(ImmutableMap.of(1, 2, 3, 4)
                                .entrySet()
                                .iterator()
                                .next()))
                        .kind())
                .isEqualTo(Map.Entry.class);
        assertThat(read(new Pair())).isInstanceOf(Node.Unreadable.class);
    }

    @Test
    void otherObjectsAreTheirFieldsWithInheritedOnesFirst() {
        Inner inner = new Inner();
        List<Member> members = ((Node.Fields) read(inner)).members();
        assertThat(members).extracting(Member::name).containsExactly("first", "second", "owner", "this$0");
        assertThat(members.stream().map(member -> member.of(inner)))
                .containsExactly(1.0, 2.0, inner.owner, inner.outer());
        assertThat(members).extracting(Member::origin).containsSequence(Member.Origin.DECLARED, Member.Origin.OUTER);
        assertThat(namesIn(read(new Empty()))).isEmpty();
        assertThat(namesIn(read(new Point2D.Double()))).containsExactly("x", "y");
        assertThat(read(new Object())).isInstanceOf(Node.Value.class);
        assertThat(read(new Random(1))).isInstanceOf(Node.Unreadable.class);
        assertThat(List.of(Members.isJdk(java.sql.Date.class), Members.isJdk(Empty.class)))
                .containsExactly(true, false);
    }

    @Test
    void eachLibraryHasItsViewsAndNoOtherClassDoes() {
        assertThat(List.of(
                        com.google.common.collect.ArrayListMultimap.class,
                        org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList.class,
                        org.apache.commons.collections4.multimap.ArrayListValuedHashMap.class,
                        it.unimi.dsi.fastutil.doubles.DoubleArrayFIFOQueue.class,
                        kotlin.Lazy.class,
                        com.google.protobuf.Value.class,
                        org.ejml.data.DMatrixRMaj.class,
                        org.ojalgo.matrix.MatrixR064.class,
                        org.joml.Matrix3d.class,
                        org.locationtech.jts.geom.Coordinate.class))
                .allMatch(type -> Libraries.viewFor(type) != null);
        assertThat(Libraries.viewFor(Empty.class)).isNull();
        assertThat(read(new com.google.gson.JsonPrimitive(true))).isEqualTo(true);
    }

    @Test
    void onlyAPublicInstanceMethodWithNoParametersCanBeCalled() {
        // A new loader gives a class that no cache has met.
        Object fresh = Proxy.newProxyInstance(
                new ClassLoader() {},
                new Class<?>[] {Comparator.class, Supplier.class},
                (_, method, _) -> method.getName());
        assertThat(PublicApi.callNullable(fresh, "get")).isEqualTo("get");
        assertThat(Stream.of("reversed", "compare", "naturalOrder", "absent")
                        .map(name -> PublicApi.has(fresh.getClass(), name)))
                .containsExactly(true, false, false, false);
    }
}
