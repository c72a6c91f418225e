<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.floatproof</groupId>
    <artifactId>floatproof-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>floatproof-accuracy</artifactId>
  <name>Floatproof accuracy</name>
  <description>Measures a numerical function's error against a high-precision reference.</description>

  <dependencies>
    <dependency>
      <groupId>dev.floatproof</groupId>
      <artifactId>floatproof-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>ch.obermuhlner</groupId>
      <artifactId>big-math</artifactId>
      <version>2.3.2</version>
    </dependency>
  </dependencies>
</project>
