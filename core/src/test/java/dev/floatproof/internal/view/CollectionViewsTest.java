package dev.floatproof.internal.view;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.ValueChecks.allFinite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableRangeMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Maps;
import com.google.common.collect.MinMaxPriorityQueue;
import com.google.common.collect.Range;
import com.google.common.collect.Table;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.ImmutableDoubleArray;
import com.google.common.util.concurrent.AtomicDouble;
import com.google.common.util.concurrent.AtomicDoubleArray;
import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import it.unimi.dsi.fastutil.doubles.DoubleArrayFIFOQueue;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleArrayPriorityQueue;
import it.unimi.dsi.fastutil.doubles.DoubleHeapPriorityQueue;
import it.unimi.dsi.fastutil.doubles.DoubleOpenHashSet;
import it.unimi.dsi.fastutil.ints.Int2DoubleRBTreeMap;
import it.unimi.dsi.fastutil.objects.Object2DoubleOpenHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import kotlin.Lazy;
import kotlin.LazyKt;
import kotlin.collections.MapsKt;
import org.apache.commons.collections4.list.TreeList;
import org.apache.commons.collections4.map.Flat3Map;
import org.apache.commons.collections4.multimap.ArrayListValuedHashMap;
import org.apache.commons.collections4.multiset.HashMultiSet;
import org.eclipse.collections.api.factory.Bags;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.factory.Stacks;
import org.eclipse.collections.api.factory.primitive.DoubleBags;
import org.eclipse.collections.api.factory.primitive.DoubleLists;
import org.eclipse.collections.api.factory.primitive.DoubleSets;
import org.eclipse.collections.api.factory.primitive.IntDoubleMaps;
import org.eclipse.collections.api.factory.primitive.IntObjectMaps;
import org.eclipse.collections.api.factory.primitive.ObjectDoubleMaps;
import org.eclipse.collections.impl.factory.Multimaps;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CollectionViewsTest {
    private static final List<Double> LIST = List.of(1.0, 0.3);
    private static final Set<Double> SET = Set.of(1.0, 0.3);
    private static final Map<String, Double> MAP = Map.of("a", 1.0, "b", 0.3);
    private static final Map<String, List<Double>> MULTIMAP = Map.of("a", LIST);

    @SuppressWarnings({"deprecation", "unchecked"}) // Commons Collections 3 has raw types
    static Stream<Arguments> containers() {
        return Stream.of(
                row(LIST, "[1]", x -> ImmutableList.of(1.0, x)),
                row(LIST, "[1]", x -> Doubles.asList(1, x)),
                row(LIST, "[1]", x -> ImmutableDoubleArray.of(7, 1, x).subArray(1, 3)),
                row(LIST, "[1]", x -> new AtomicDoubleArray(new double[] {1, x})),
                row(LIST, "[1]", x -> List.of(1.0, new AtomicDouble(x))),
                row(SET, "[", x -> ImmutableSet.of(1.0, x)),
                row(SET, "[", x -> MinMaxPriorityQueue.create(List.of(1.0, x))),
                row(ImmutableMultiset.of(0.3, 1.0, 1.0), "[", x -> HashMultiset.create(List.of(1.0, x, 1.0))),
                row(MAP, "[\"b\"]", x -> ImmutableBiMap.of("b", x, "a", 1.0)),
                row(Map.entry("k", 0.3), "value", x -> Maps.immutableEntry("k", x)),
                row(MULTIMAP, "[\"a\"][1]", x -> ArrayListMultimap.create(ImmutableListMultimap.of("a", 1.0, "a", x))),
                row(Map.of("a", SET), "[\"a\"][", x -> ImmutableSetMultimap.of("a", x, "a", 1.0)),
                row(ImmutableTable.of("r", "c", 0.3), "[\"r\"][\"c\"]", CollectionViewsTest::printedTable),
                row(Map.of(Range.closed(1, 2), 0.3), "[[1..2]]", x -> ImmutableRangeMap.of(Range.closed(1, 2), x)),
                row(LIST, "[1]", x -> DoubleArrayList.wrap(new double[] {1, x, Double.NaN}, 2)),
                row(SET, "[", x -> new DoubleHeapPriorityQueue(new double[] {x, 1, Double.NaN}, 2)),
                row(SET, "[", x -> new DoubleArrayPriorityQueue(new double[] {1, x, Double.NaN}, 2)),
                row(LIST, "[1]", CollectionViewsTest::wrappedQueue),
                row(SET, "[", x -> new DoubleOpenHashSet(new double[] {x, 1})),
                row(MAP, "[\"b\"]", x -> new Object2DoubleOpenHashMap<>(Map.of("a", 1.0, "b", x))),
                row(Map.of(7, 0.3), "[7]", x -> new Int2DoubleRBTreeMap(Map.of(7, x))),
                row(LIST, "[1]", x -> Lists.mutable.of(1.0).with(x)),
                row(LIST, "[1]", x -> Lists.immutable.of(1.0, x)),
                row(LIST, "[1]", x -> Stacks.immutable.of(x, 1.0)),
                row(LIST, "[1]", x -> DoubleLists.mutable.of(1).with(x)),
                row(LIST, "[1]", x -> DoubleLists.immutable.of(1, x)),
                row(SET, "[", x -> Sets.immutable.of(x, 1.0)),
                row(SET, "[", x -> Bags.immutable.of(x, 1.0)),
                row(SET, "[", x -> DoubleSets.mutable.of(x, 1)),
                row(SET, "[", x -> DoubleBags.immutable.of(x, 1)),
                row(MAP, "[\"b\"]", x -> UnifiedMap.newWithKeysValues("b", x, "a", 1.0)),
                row(
                        MAP,
                        "[\"b\"]",
                        x -> UnifiedMap.newWithKeysValues("b", x, "a", 1.0).toImmutable()),
                row(MAP, "[\"b\"]", x -> ObjectDoubleMaps.mutable.of("b", x, "a", 1.0)),
                row(Map.of(7, 0.3), "[7]", x -> IntDoubleMaps.immutable.of(7, x)),
                row(Map.of(7, 0.3), "[7]", x -> IntObjectMaps.immutable.of(7, x)),
                row(MULTIMAP, "[\"a\"][1]", x -> Multimaps.mutable.list.of("a", 1.0, "a", x)),
                row(LIST, "[1]", x -> new TreeList<>(List.of(1.0, x))),
                row(SET, "[", x -> new HashMultiSet<>(List.of(x, 1.0))),
                row(SET, "[", x -> new org.apache.commons.collections4.bag.HashBag<>(List.of(x, 1.0))),
                row(SET, "[", x -> new org.apache.commons.collections.bag.HashBag(List.of(x, 1.0))),
                row(MAP, "[\"b\"]", x -> new Flat3Map<>(Map.of("a", 1.0, "b", x))),
                row(MAP, "[\"b\"]", x -> new org.apache.commons.collections.map.Flat3Map(Map.of("a", 1.0, "b", x))),
                row(Map.of("a", List.of(0.3)), "[\"a\"][0]", x -> new ArrayListValuedHashMap<>(Map.of("a", x))),
                row(LIST, "[1]", x -> new kotlin.collections.ArrayDeque<>(List.of(1.0, x))),
                row(LIST, "[1]", x -> List.of(1.0, LazyKt.lazy(() -> x))),
                row(MAP, "[\"b\"]", CollectionViewsTest::kotlinMap),
                row(MAP, "[\"b\"]", CollectionViewsTest::gsonMap));
    }

    @ParameterizedTest
    @MethodSource("containers")
    void aContainerIsItsContent(Object plain, String path, DoubleFunction<Object> make) {
        Views.assertReadAs(plain, path, make);
    }

    @Test
    void eachNumberCountsOnceAndPathsApply() {
        assertThat(headline(closeTo(MAP), kotlinMap(9))).startsWith("1 of 2 numbers");
        assertPasses(closeTo(MAP).under(paths().ignoring("b")), kotlinMap(9));
    }

    @Test
    void countsAndKeysAreKept() {
        assertThat(closeTo(ImmutableMultiset.of(1.0, 1.0, 2.0)).against(ImmutableMultiset.of(1.0, 2.0, 2.0)))
                .isNotNull();
        assertThat(closeTo(IntDoubleMaps.mutable.of(1, 1)).against(IntDoubleMaps.mutable.of(2, 1)))
                .isNotNull();
        assertThat(closeTo(DoubleLists.mutable.of(1, 2)).against(DoubleLists.mutable.of(2, 1)))
                .isNotNull();
    }

    @Test
    void aLazyValueIsTheSameWhetherOrNotItWasRead() {
        Lazy<Double> read = LazyKt.lazy(() -> 1.0);
        assertThat(read.getValue()).isOne();
        assertPasses(closeTo(List.of(LazyKt.lazy(() -> 1.0))), List.of(read));
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> allFinite().against(LazyKt.lazy(() -> List.of().get(0))))
                .withMessageContaining("getValue threw");
    }

    @Test
    void aUsersViewBeatsABuiltInOne() {
        assertPasses(
                closeTo(2).under(paths().viewing(ImmutableDoubleArray.class, ImmutableDoubleArray::length)),
                ImmutableDoubleArray.of(5, 6));
    }

    private static Arguments row(Object plain, String path, DoubleFunction<Object> make) {
        return arguments(plain, path, make);
    }

    private static Object wrappedQueue(double x) {
        DoubleArrayFIFOQueue queue = new DoubleArrayFIFOQueue();
        queue.enqueue(x);
        queue.enqueueFirst(1);
        return queue;
    }

    private static Object printedTable(double x) {
        Table<String, String, Double> table = HashBasedTable.create();
        table.put("r", "c", x);
        assertThat(table.toString()).contains("r");
        return table;
    }

    private static Object gsonMap(double x) {
        Map<String, Double> map = new Gson().fromJson("{b: 0, a: 1}", new TypeToken<Map<String, Double>>() {});
        map.put("b", x);
        return map;
    }

    private static Object kotlinMap(double x) {
        Map<String, Double> map = MapsKt.createMapBuilder();
        map.put("b", x);
        map.put("a", 1.0);
        return MapsKt.build(map);
    }
}
