package dev.floatproof.files;

/** Why some content cannot be read. The code that knows which file it came from adds the name. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Malformed(String cause) {
        super(cause);
    }

    Malformed(String cause, Throwable found) {
        super(cause, found);
    }
}
