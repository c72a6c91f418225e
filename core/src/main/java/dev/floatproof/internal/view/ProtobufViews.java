package dev.floatproof.internal.view;

import static dev.floatproof.internal.view.PublicApi.call;
import static dev.floatproof.internal.view.PublicApi.is;

import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Protocol buffer messages, by the fields of their descriptors and without their cached sizes and hashes. */
final class ProtobufViews {
    private ProtobufViews() {}

    static List<LibraryView> all() {
        return List.of(
                // A generated class lies in the user's package, but holds nothing that its descriptor does not name.
                new LibraryView(
                        Pattern.compile("com\\.google\\.protobuf\\.MessageOrBuilder"),
                        Pattern.compile(".*"),
                        ProtobufViews::message),
                LibraryView.of(
                        Libraries.PROTOBUF,
                        "ByteString",
                        bytes -> new Node.Value(HexFormat.of().formatHex((byte[]) call(bytes, "toByteArray")))),
                LibraryView.of(Libraries.PROTOBUF, "UnknownFieldSet", Node.Value::new),
                LibraryView.of(
                        Libraries.PROTOBUF,
                        "Descriptors\\$EnumValueDescriptor",
                        value -> new Node.Value(call(value, "getName"))));
    }

    private static Node message(Object message) {
        Object descriptor = call(message, "getDescriptorForType");
        List<Member> members = new ArrayList<>();
        for (Object field : (List<?>) call(descriptor, "getFields")) {
            members.add(new Member((String) call(field, "getName"), owner -> valueOf(owner, field)));
        }
        if (is(descriptor, "isExtendable")) {
            members.add(new Member("extensions", ProtobufViews::extensionsOf));
        }
        members.add(new Member("unknownFields", owner -> call(owner, "getUnknownFields")));
        return new Node.Fields(descriptor, message, members);
    }

    /** A field that is not set is null, where the message can tell that from its default. */
    private static @Nullable Object valueOf(Object message, Object field) {
        if (is(field, "hasPresence")
                && !(Boolean) PublicApi.get(PublicApi.method(message, "hasField", field.getClass()), message, field)) {
            return null;
        }
        Object value = rawValueOf(message, field);
        if (!is(field, "isMapField")) {
            return value;
        }
        List<?> keyAndValue = (List<?>) call(call(field, "getMessageType"), "getFields");
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Object entry : (List<?>) value) {
            map.put(rawValueOf(entry, keyAndValue.get(0)), rawValueOf(entry, keyAndValue.get(1)));
        }
        return map;
    }

    private static Object rawValueOf(Object message, Object field) {
        return PublicApi.get(PublicApi.method(message, "getField", field.getClass()), message, field);
    }

    private static Object extensionsOf(Object message) {
        Map<Object, @Nullable Object> extensions = new LinkedHashMap<>();
        ((Map<?, ?>) call(message, "getAllFields")).forEach((field, value) -> {
            if (is(field, "isExtension")) {
                extensions.put(call(field, "getFullName"), value);
            }
        });
        return extensions;
    }
}
