package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.facts;
import static dev.floatproof.Outcomes.failure;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.compare.Tolerance.absolute;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.internal.check.Checks.closeInAnyOrderTo;
import static dev.floatproof.internal.check.Checks.closeInNormTo;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.Checks.sameBitsAs;
import static dev.floatproof.internal.check.ValueChecks.allFinite;
import static dev.floatproof.internal.check.ValueChecks.noSubnormals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.ReductionChecks;
import dev.floatproof.internal.check.ValueChecks;
import dev.floatproof.internal.report.Report;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RulesAndViewsTest {
    record Money(BigDecimal amount, long stamp) {
        double value() {
            return amount.doubleValue();
        }
    }

    record Line(long id, double x, List<Line> parts) {}

    static final class Parent {
        final int id;
        final List<Child> children = new ArrayList<>();

        Parent(int id, double x) {
            this.id = id;
            children.add(new Child(this, x));
        }
    }

    record Child(Parent parent, double x) {}

    record Planet(int id, double mass) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Planet that && id == that.id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    @Test
    void aViewAppliesAtAnyDepthOnBothSidesInEveryCheck() {
        PathRules values = paths().viewing(Money.class, Money::value);
        List<Money> actual = List.of(money("1.001", 1));
        for (Check check : List.of(
                closeTo(List.of(money("1", 2)), absolute(0.01)),
                closeInAnyOrderTo(new double[] {1}, absolute(0.01)),
                closeInNormTo(List.of(1.0), absolute(0.01)),
                sameBitsAs(List.of(1.001)),
                allFinite())) {
            assertThat(check.against(actual)).isNotNull();
            assertPasses(check.under(values), actual);
            assertThat(check.under(values).against(List.of(money("1e999", 1)))).isNotNull();
        }
        assertPasses(closeTo(2.0).under(values), money("2", 1));
        assertPasses(ValueChecks.zero(false).under(values), money("0", 1));
        assertPasses(
                ReductionChecks.closeToSumOf(List.of(money("1", 1), money("2", 1)))
                        .under(values),
                3.0);
        assertPasses(closeTo(Map.of(money("1", 1), "a")).under(values), Map.of(money("1", 2), "a"));
    }

    @Test
    void aViewMayReturnItsOwnTypeAndMeetsTheElementsOfArrays() {
        Check check = closeTo(new double[] {1, 2}).under(paths().viewing(Double.class, Math::abs));
        assertPasses(check, new double[] {-1, 2});
        assertThat(headline(check, new double[] {-1, -3})).contains("at [1]: expected 2.0 but was 3.0");
    }

    @Test
    void theMoreSpecificViewWinsInEitherOrderAndAnAmbiguousPairIsRefused() {
        PathRules general = paths().viewing(Record.class, _ -> "any");
        PathRules specific = paths().viewing(Money.class, Money::value);
        assertPasses(closeTo(1.0).under(general).under(specific), money("1", 1));
        assertPasses(closeTo(1.0).under(specific).under(general), money("1", 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(1.0)
                        .under(paths().viewing(CharSequence.class, CharSequence::length)
                                .viewing(Comparable.class, _ -> 1))
                        .against("a"))
                .withMessageContaining("both fit a String");
        assertThatIllegalArgumentException().isThrownBy(() -> paths().viewing(double.class, x -> x));
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        closeTo(Map.of(1.0, 1)).under(specific).against(Map.of(money("1", 1), 1, money("1", 2), 1)))
                .withMessageContaining("two keys");
    }

    @Test
    @Tag("slow")
    void aViewWithNoEndIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> allFinite()
                        .under(paths().viewing(Planet.class, planet -> List.of(new Planet(0, 1))))
                        .against(new Planet(0, 1)))
                .withMessageContaining("has no end");
    }

    @Test
    void twoStarsStandForAnyNumberOfSteps() {
        Check check = closeTo(tree(1, 1), ulps(0));
        assertPasses(check.under(paths().ignoring("**.id", "**.nothing")), tree(2, 1));
        assertThat(headline(check.under(paths().ignoring("**.id")), tree(2, 1.5)))
                .contains("at parts[0].parts[0].x");
        assertThat(headline(check.under(paths().ignoring("parts.**.id")), tree(2, 1)))
                .endsWith(" at id");
        assertPasses(check.under(paths().withToleranceAt("**.x", absolute(1))), tree(1, 1.5));
        assertPasses(check.under(paths().withToleranceAt("**.x", ulps(0)).ignoring("parts")), tree(1, 1.5));
        assertThat(headline(
                        check.under(paths().ignoring("parts").withToleranceAt("parts.**.x", ulps(1))), tree(1, 1.5)))
                .contains("not within 1 ULP");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(new Planet(1, 1))
                        .under(paths().withToleranceAt("**.mas", ulps(1)))
                        .against(new Planet(1, 1)))
                .withMessageContaining("matches nothing");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> paths().ignoring("**"))
                .withMessageContaining("nothing to check");
    }

    @Test
    void nothingOnTheWayIsNoError() {
        for (Object empty :
                List.of(List.of(), Set.of(), Map.of(), new double[0], Optional.empty(), Arrays.asList((Object) null))) {
            assertPasses(closeTo(empty).under(paths().ignoring("[*].id")), empty);
        }
    }

    @Test
    void aWayBackToAnEnclosingObjectEndsThere() {
        Check check = closeTo(new Parent(1, 1)).under(paths().ignoring("id"));
        assertPasses(check, new Parent(2, 1));
        assertThat(headline(check, new Parent(2, 2))).contains("at children[0].x");
    }

    @Test
    void floatsInsidePairedKeysAreCompared() {
        assertThat(headline(closeTo(Map.of(new Planet(1, 1), "a")), Map.of(new Planet(1, 99), "a")))
                .contains("].{key}.mass: expected 1.0 but was 99.0");
        assertPasses(closeTo(Map.of(new Planet(1, 0.3), "a")), Map.of(new Planet(1, 0.1 + 0.2), "a"));
        assertThat(headline(allFinite(), Map.of(Double.NaN, 1.0))).contains("[NaN].{key}");
        Random unreadable = new Random(1);
        assertPasses(closeTo(Map.of(unreadable, 1.0)), Map.of(unreadable, 1.0));
    }

    @Test
    void optionsHaveNoOrderAndNoneIsDropped() {
        PathRules first = paths().ignoring("[0]");
        PathRules second = paths().withToleranceAt("[1]", ulps(2));
        Check check = closeTo(new double[] {1, 1, 1}, ulps(1));
        FloatFormat format = FloatFormat.BFLOAT16;
        for (Check configured : List.of(
                check.inFormat(format).under(first).under(second),
                check.under(second).under(first).inFormat(format))) {
            assertPasses(configured, new float[] {0.1f, 1.015625f, 1.0078125f});
            assertThat(headline(configured, new float[] {0.1f, 1, 1.015625f})).contains("at [2]");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> check.inFormat(format).inFormat(FloatFormat.BINARY16));
        for (Check unusable : List.of(
                allFinite().under(second),
                ValueChecks.zero(true).under(first),
                ReductionChecks.sameBitsInAnyOrder(double[].class, all -> all[0], 1)
                        .under(first))) {
            assertThatIllegalArgumentException().isThrownBy(() -> unusable.against(new double[2]));
        }
    }

    @Test
    void noRuleIsOfferedThatWouldHideFloats() {
        Report report = failure(
                closeTo(List.of(Map.of("v", "a", "x", 1.0), Map.of("v", 5.0, "x", 1.0))),
                List.of(Map.of("v", "b", "x", 1.0), Map.of("v", 5.0, "x", 1.0)));
        assertThat(report.toString()).contains("\"a\"").doesNotContain("ignoring(\"[*]");
    }

    @Test
    void whenOnlyOtherFieldsDifferTheReportGivesTheCallThatPasses() {
        Report report = failure(
                closeTo(List.of(new Planet(1, 1), new Planet(2, 2))), List.of(new Planet(3, 1), new Planet(4, 2)));
        assertThat(facts(report, "note")).containsExactly("all 2 floats match");
        assertThat(facts(report, "passes with").get(0)).startsWith(".ignoring(\"[*].id\"),");
        assertThat(facts(failure(closeTo(Map.of("id", "a", "x", 1.0)), Map.of("id", "b", "x", 1.0)), "passes with")
                        .get(0))
                .startsWith(".ignoring(\"[\\\"id\\\"]\"),");
        assertThat(facts(failure(closeTo(new Planet(1, 1)), new Planet(2, 2)), "passes with"))
                .isEmpty();
        assertThat(facts(
                        failure(closeTo(new Line(1, 1, List.of())), new Line(1, 1, List.of(tree(1, 1)))),
                        "passes with"))
                .isEmpty();
        assertThat(facts(failure(closeTo(Map.of("id", "a")), Map.of("id", "b")), "passes with"))
                .isEmpty();
    }

    @Test
    void oneSidedChecksAndNormsTakeAnyStructure() {
        assertThat(headline(allFinite(), tree(1, Double.NaN))).endsWith("first at parts[0].parts[0].x: NaN");
        assertThat(headline(noSubnormals(), List.of(new double[] {1, 1e-320}))).contains("first at [0][1]");
        assertPasses(allFinite().under(paths().ignoring("parts")), tree(1, Double.NaN));
        assertPasses(allFinite(), new Parent(1, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> allFinite().under(paths().ignoring("prats")).against(tree(1, 1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> allFinite().against(List.of(1.0, new Random(1))))
                .withMessageContaining("at [1]");
        assertThatIllegalArgumentException().isThrownBy(() -> allFinite().against(new short[1]));

        assertPasses(closeInNormTo(tree(1, 0), relative(1e-9)), tree(1, 1e-12));
        assertThat(facts(failure(closeInNormTo(tree(1, 0), relative(1e-9)), tree(1, 1e-6)), "widest at"))
                .containsExactly("parts[0].parts[0].x");
        assertThat(headline(closeInNormTo(tree(1, 0), relative(0.5)), tree(2, 0)))
                .contains("at id");
        assertThat(headline(
                        closeInNormTo(tree(1, 0), relative(0.5)).under(paths().withToleranceAt("parts", ulps(0))),
                        tree(1, 1e-12)))
                .contains("not within 0 ULPs");
        assertPasses(closeInNormTo(Set.of(0.0, 5.0), relative(1e-9)), Set.of(5.0, 1e-12));
        assertThat(closeInNormTo(Set.of(0.0, 5.0), relative(1e-9)).against(Set.of(5.0, 1e-6)))
                .isNotNull();
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        closeInNormTo(Set.of(new Planet(1, 1)), relative(0.1)).against(Set.of(new Planet(1, 1))))
                .withMessageContaining("no order");
    }

    @Test
    void aNormCountsASharedObjectEachTime() {
        Check check = closeInNormTo(Collections.nCopies(4, new Planet(1, 0)), absolute(2));
        assertPasses(check, Collections.nCopies(4, new Planet(1, 1)));
        assertThat(headline(check, Collections.nCopies(4, new Planet(1, 1.5)))).contains("absolute 3,");
        assertPasses(closeInNormTo(new Parent(1, 1), absolute(1)), new Parent(1, 2));
    }

    private static Money money(String amount, long stamp) {
        return new Money(new BigDecimal(amount), stamp);
    }

    private static Line tree(long id, double deepest) {
        return new Line(id, 1, List.of(new Line(id, 1, List.of(new Line(id, deepest, List.of())))));
    }
}
