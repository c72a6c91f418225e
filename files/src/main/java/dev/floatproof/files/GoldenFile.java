package dev.floatproof.files;

import dev.floatproof.internal.Contents;
import dev.floatproof.internal.External;

/** A recorded value, to give as the expected value of a comparison. It comes from {@link NumberFiles#golden}. */
@SuppressWarnings("exports") // the content is hidden from users on purpose
public final class GoldenFile extends External {
    GoldenFile(GoldenRecording recording) {
        super(recording);
    }

    /** Names the file. */
    @Override
    public String toString() {
        return Contents.of(this).toString();
    }
}
