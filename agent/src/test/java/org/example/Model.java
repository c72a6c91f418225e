package org.example;

/** Code under test that makes NaNs. */
final class Model {
    static final double RATE = Math.log(Double.parseDouble("-2"));

    private Model() {}

    static double[] shares(double part, double whole) {
        double harmless = Math.sqrt(part - 1);
        return new double[] {Double.isNaN(harmless) ? 1 : 2, part / whole * 100};
    }
}
