package dev.floatproof.internal.view;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.failure;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.internal.check.Checks.closeTo;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.JsonParser;
import com.google.protobuf.ByteString;
import com.google.protobuf.BytesValue;
import com.google.protobuf.DoubleValue;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.FloatValue;
import com.google.protobuf.ListValue;
import com.google.protobuf.NullValue;
import com.google.protobuf.Struct;
import com.google.protobuf.UnknownFieldSet;
import com.google.protobuf.Value;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.ValueChecks;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;

class DocumentViewsTest {
    interface Parser {
        Object parse(String json) throws IOException;
    }

    static Stream<Parser> parsers() {
        return Stream.of(JsonParser::parseString, new ObjectMapper()::readTree, new JsonMapper()::readTree);
    }

    @ParameterizedTest
    @MethodSource("parsers")
    void aJsonTreeIsMapsListsAndValues(Parser parser) throws IOException {
        Check check = closeTo(parser.parse("{\"id\": 2, \"x\": 100.00000000001}"));
        assertPasses(check.under(paths().ignoring("id")), parser.parse("{\"x\": 100, \"id\": 1}"));
        assertThat(headline(check, parser.parse("{\"x\": 100, \"id\": 1}")))
                .isEqualTo("expected 2 but was 1 at [\"id\"]");
        assertThat(headline(check, parser.parse("{\"x\": 100.1, \"id\": 2}"))).contains("at [\"x\"]");

        Check plain = closeTo(Map.of("a", Arrays.asList(0.1 + 0.2, "s", true, null, 9007199254740993L)));
        assertPasses(plain, parser.parse("{\"a\": [0.3, \"s\", true, null, 9007199254740993]}"));
        for (String other : List.of(
                "\"0.3\", \"s\", true, null, 9007199254740993",
                "0.3, \"t\", true, null, 9007199254740993",
                "0.3, \"s\", \"true\", null, 9007199254740993",
                "0.3, \"s\", true, 0, 9007199254740993",
                "0.3, \"s\", true, null, 9007199254740992")) {
            assertThat(headline(plain, parser.parse("{\"a\": [" + other + "]}")))
                    .contains("at [\"a\"][");
        }
        assertThat(closeTo(parser.parse("[]")).against(parser.parse("{}"))).isNotNull();
    }

    @Test
    void aMessageIsItsFieldsWhateverItHasCached() {
        Views.assertReadAs(struct(0.3), "fields[\"k\"].list_value.values[0].number_value", x -> {
            Struct struct = struct(x);
            assertThat(struct.toByteArray()).isNotEmpty();
            return struct;
        });
        Views.assertReadAs(
                DoubleValue.of(0.3),
                "value",
                x -> DynamicMessage.newBuilder(DoubleValue.of(x)).build());
        Views.assertReadAs(
                DoubleValue.of(0.3), "value", x -> DoubleValue.newBuilder().setValue(x));
    }

    @Test
    void allThatAMessagesEqualsComparesIsKept() {
        UnknownFieldSet unknown = UnknownFieldSet.newBuilder()
                .addField(9, UnknownFieldSet.Field.newBuilder().addVarint(1).build())
                .build();
        Map<Object, Object> unequal = Map.of(
                Value.newBuilder().setNumberValue(0).build(), Value.getDefaultInstance(),
                Value.newBuilder().setNullValue(NullValue.NULL_VALUE).build(),
                        Value.newBuilder().setNullValueValue(7).build(),
                DoubleValue.of(1), FloatValue.of(1),
                DoubleValue.of(2),
                        DoubleValue.newBuilder()
                                .setValue(2)
                                .setUnknownFields(unknown)
                                .build(),
                BytesValue.of(ByteString.copyFromUtf8("a")), BytesValue.of(ByteString.copyFromUtf8("b")));
        unequal.forEach((first, second) -> {
            assertPasses(closeTo(second), second);
            assertThat(failure(closeTo(first), second).headline()).startsWith("expected");
        });
    }

    @Test
    void gsonsNaNAndNegativeZeroAreNumbers() {
        assertThat(ValueChecks.allFinite().against(JsonParser.parseString("[NaN, 1.5]")))
                .isNotNull();
        assertPasses(
                closeTo(
                        new double[] {-0.0, Double.NEGATIVE_INFINITY},
                        Tolerance.ulps(0).withSignedZeros()),
                JsonParser.parseString("[-0, -Infinity]"));
    }

    private static Struct struct(double x) {
        return Struct.newBuilder()
                .putFields(
                        "k",
                        Value.newBuilder()
                                .setListValue(ListValue.newBuilder()
                                        .addValues(Value.newBuilder().setNumberValue(x)))
                                .build())
                .build();
    }
}
