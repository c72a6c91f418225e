/** Numbers from files, and golden files. */
module dev.floatproof.files {
    requires transitive dev.floatproof.core;
    // Needed only to compile: the jar holds its own copies.
    requires static com.fasterxml.jackson.core;
    requires static de.siegmar.fastcsv;

    exports dev.floatproof.files;
}
