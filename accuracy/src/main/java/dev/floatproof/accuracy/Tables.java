package dev.floatproof.accuracy;

import dev.floatproof.files.NumberFiles;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.report.Counts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Measures a function at the rows of a table of known answers. */
final class Tables {
    private Tables() {}

    static AccuracyResult measure(Subject subject, List<Arguments> inputs, List<RealValue> answers) {
        GivenInputs given = new GivenInputs(subject.format(), inputs);
        return Experiment.of(subject, Oracle.ofTable(inputs, answers)).run(given);
    }

    static AccuracyResult measure(Subject subject, Path file) {
        List<Arguments> inputs = new ArrayList<>();
        List<RealValue> answers = new ArrayList<>();
        for (Object row : Objects.requireNonNull(
                Reader.PLAIN.read(NumberFiles.exactCsv(file)).elements())) {
            String where = "row " + (inputs.size() + 1) + " of " + file;
            Node node = Reader.PLAIN.read(row);
            if (node instanceof Node.Entries named
                    && String.valueOf(named.map().keySet().iterator().next()).matches("-?\\d+")) {
                throw new IllegalArgumentException(
                        "the first line of " + file + " starts like a row, and has a cell that is no decimal number: "
                                + Excerpts.of(named.map().keySet()));
            }
            List<?> cells = new ArrayList<>(
                    node instanceof Node.Entries named
                            ? named.map().values()
                            : Objects.requireNonNullElse(node.elements(), List.of(node)));
            if (cells.size() != subject.arity() + 1) {
                throw new IllegalArgumentException(where + " has " + Counts.of(cells.size(), "cell") + ", and needs "
                        + Counts.of(subject.arity(), "argument") + " and an answer");
            }
            inputs.add(Arguments.of(
                    subject.arity(),
                    column -> valueOf(cells.get(column), where)
                            .nearestIn(subject.format())
                            .doubleValue()));
            answers.add(valueOf(cells.get(subject.arity()), where));
        }
        return measure(subject, inputs, answers);
    }

    private static RealValue valueOf(@Nullable Object cell, String where) {
        if (cell instanceof Number number) {
            return number instanceof Double special ? RealValue.of(special) : RealValue.of(Scalars.exactValue(number));
        }
        throw new IllegalArgumentException(where + " has " + Excerpts.of(cell) + ", which is no decimal number");
    }
}
