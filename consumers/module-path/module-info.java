open module org.example {
    requires dev.floatproof.accuracy;
    requires dev.floatproof.assertions;
    requires dev.floatproof.files;
    requires dev.floatproof.generators;
    requires dev.floatproof.junit;
    requires org.junit.jupiter.params;
}
