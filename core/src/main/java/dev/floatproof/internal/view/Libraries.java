package dev.floatproof.internal.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The libraries that are known by name. A library's views are loaded only when one of its types is met. */
public final class Libraries {
    static final String GUAVA = "com.google.common.";
    static final String ECLIPSE = "org.eclipse.collections.";
    static final String COMMONS_COLLECTIONS = "org.apache.commons.collections";
    static final String FASTUTIL = "it.unimi.dsi.fastutil.";
    static final String KOTLIN = "kotlin.";
    static final String GSON = "com.google.gson.";
    static final String PROTOBUF = "com.google.protobuf.";
    static final String EJML = "org.ejml.";
    static final String OJALGO = "org.ojalgo.";
    static final String JOML = "org.joml.";
    static final String JTS = "org.locationtech.jts.";

    private static final String JACKSON_2 = "com.fasterxml.jackson.";
    private static final String JACKSON_3 = "tools.jackson.";
    private static final String COMMONS_MATH = "org.apache.commons.math3.";
    private static final String HIPPARCHUS = "org.hipparchus.";

    private static final List<String> COLLECTION_MAKERS =
            List.of(GUAVA, ECLIPSE, COMMONS_COLLECTIONS, KOTLIN, GSON, PROTOBUF, FASTUTIL);

    private static final List<String> WITH_VIEWS = List.of(
            GUAVA,
            ECLIPSE,
            COMMONS_COLLECTIONS,
            KOTLIN,
            GSON,
            PROTOBUF,
            FASTUTIL,
            EJML,
            OJALGO,
            JOML,
            JTS,
            JACKSON_2,
            JACKSON_3,
            COMMONS_MATH,
            HIPPARCHUS);

    private Libraries() {}

    /** Returns whether a class is in a library whose collections hold nothing but their elements. */
    public static boolean makesCollections(Class<?> type) {
        return COLLECTION_MAKERS.stream().anyMatch(type.getName()::startsWith);
    }

    /** Returns the first view that fits a class, or null. */
    public static @Nullable LibraryView viewFor(Class<?> type) {
        List<String> names = new ArrayList<>();
        for (Class<?> supertype : PublicApi.supertypesOf(type)) {
            names.add(supertype.getName());
        }
        for (String library : WITH_VIEWS) {
            for (LibraryView view : names.stream().anyMatch(name -> name.startsWith(library))
                    ? viewsOf(library)
                    : List.<LibraryView>of()) {
                if (names.stream().anyMatch(view.types().asMatchPredicate())) {
                    return view;
                }
            }
        }
        return null;
    }

    private static List<LibraryView> viewsOf(String library) {
        return switch (library) {
            case GUAVA -> CollectionViews.guava();
            case ECLIPSE -> CollectionViews.eclipse();
            case COMMONS_COLLECTIONS -> CollectionViews.commons();
            case FASTUTIL -> CollectionViews.fastutil();
            case KOTLIN -> CollectionViews.kotlin();
            case GSON -> JsonViews.gson();
            case JACKSON_2, JACKSON_3 -> JsonViews.jackson(library);
            case PROTOBUF -> ProtobufViews.all();
            case EJML -> EjmlViews.all();
            case COMMONS_MATH, HIPPARCHUS -> CommonsMathViews.all(library);
            case OJALGO -> OjAlgoViews.all();
            case JOML -> JomlViews.all();
            case JTS -> JtsViews.all();
            default -> throw new IllegalStateException(library);
        };
    }
}
