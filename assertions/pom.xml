<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.floatproof</groupId>
    <artifactId>floatproof-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>floatproof-assertions</artifactId>
  <name>Floatproof assertions</name>
  <description>AssertJ assertions and Hamcrest matchers for floating-point values, arrays and structures.</description>

  <dependencies>
    <dependency>
      <groupId>dev.floatproof</groupId>
      <artifactId>floatproof-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hamcrest</groupId>
      <artifactId>hamcrest</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
