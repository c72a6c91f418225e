package dev.floatproof.jqwik;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Builds matrices as arrays of rows. */
final class Matrices {
    interface Cell {
        double at(int row, int column);
    }

    private Matrices() {}

    static double[][] of(int rows, int columns, Cell cell) {
        return IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToDouble(column -> cell.at(row, column))
                        .toArray())
                .toArray(double[][]::new);
    }

    /** Turns a diagonal matrix in every plane, from the left and then from the right, which keeps its singular values. */
    static double[][] rotated(int size, double[] angles, IntToDoubleFunction singularValue) {
        double[][] left = of(size, size, (row, column) -> row == column ? singularValue.applyAsDouble(row) : 0);
        rotateRows(left, angles, 0);
        double[][] both = of(size, size, (row, column) -> left[column][row]);
        rotateRows(both, angles, angles.length / 2);
        return both;
    }

    private static void rotateRows(double[][] rows, double[] angles, int firstAngle) {
        int next = firstAngle;
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < i; j++, next++) {
                double cos = StrictMath.cos(angles[next]);
                double sin = StrictMath.sin(angles[next]);
                for (int column = 0; column < rows.length; column++) {
                    double first = rows[i][column];
                    rows[i][column] = cos * first - sin * rows[j][column];
                    rows[j][column] = sin * first + cos * rows[j][column];
                }
            }
        }
    }
}
