package dev.floatproof.internal.view;

import static dev.floatproof.internal.view.PublicApi.call;
import static dev.floatproof.internal.view.PublicApi.callNullable;
import static dev.floatproof.internal.view.PublicApi.is;
import static dev.floatproof.internal.view.PublicApi.listOf;

import dev.floatproof.internal.node.Node;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** JSON trees, as maps, lists and plain values. */
final class JsonViews {
    private JsonViews() {}

    static List<LibraryView> gson() {
        String gson = Libraries.GSON;
        return List.of(
                LibraryView.of(
                        gson, "JsonObject", object -> entries(((Iterable<?>) call(object, "entrySet")).iterator())),
                LibraryView.of(gson, "JsonArray", array -> new Node.Sequence(listOf(array))),
                LibraryView.of(gson, "JsonNull", _ -> null),
                LibraryView.of(gson, "JsonPrimitive", JsonViews::gsonPrimitive),
                LibraryView.of(gson, "internal.LazilyParsedNumber", number -> parse(number.toString())));
    }

    static List<LibraryView> jackson(String library) {
        return List.of(LibraryView.of(library, "databind.JsonNode", JsonViews::jacksonNode));
    }

    /** Gson parses a bare NaN or infinity, which it also writes, to a string. */
    private static Object gsonPrimitive(Object value) {
        if (is(value, "isNumber")) {
            return call(value, "getAsNumber");
        }
        Object plain = call(value, is(value, "isBoolean") ? "getAsBoolean" : "getAsString");
        return Set.of("NaN", "Infinity", "-Infinity").contains(plain.toString()) ? call(value, "getAsDouble") : plain;
    }

    private static @Nullable Object jacksonNode(Object node) {
        return switch (call(node, "getNodeType").toString()) {
            // Jackson 2 has had properties() since 2.15, and Jackson 3 has no fields().
            case "OBJECT" ->
                entries(
                        PublicApi.has(node.getClass(), "properties")
                                ? ((Iterable<?>) call(node, "properties")).iterator()
                                : (Iterator<?>) call(node, "fields"));
            case "ARRAY" -> new Node.Sequence(listOf(node));
            case "NUMBER" -> call(node, "numberValue");
            case "STRING" -> call(node, "asText");
            case "BOOLEAN" -> call(node, "booleanValue");
            case "BINARY" -> callNullable(node, "binaryValue");
            case "POJO" -> callNullable(node, "getPojo");
            case "NULL" -> null;
            default -> new Node.Value(node);
        };
    }

    private static Node entries(Iterator<?> entries) {
        Map<Object, @Nullable Object> map = new LinkedHashMap<>();
        while (entries.hasNext()) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) entries.next();
            map.put(entry.getKey(), entry.getValue());
        }
        return new Node.Entries(map);
    }

    /** As other parsers read it: a whole number exactly, and any other as a double if it is in range. */
    private static Object parse(String text) {
        BigDecimal exact = new BigDecimal(text);
        double rounded = Double.parseDouble(text);
        boolean isWhole = !text.equals("-0") && text.chars().allMatch(c -> c == '-' || Character.isDigit(c));
        return isWhole || Double.isInfinite(rounded) || (rounded == 0 && exact.signum() != 0)
                ? exact
                : (Object) rounded;
    }
}
