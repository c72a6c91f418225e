<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.floatproof</groupId>
    <artifactId>floatproof-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>floatproof-bom</artifactId>
  <packaging>pom</packaging>
  <name>Floatproof BOM</name>
  <description>One version for all of Floatproof's artifacts, and for nothing else.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.floatproof</groupId>
        <artifactId>floatproof-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.floatproof</groupId>
        <artifactId>floatproof-assertions</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.floatproof</groupId>
        <artifactId>floatproof-junit-extension</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.floatproof</groupId>
        <artifactId>floatproof-generators</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.floatproof</groupId>
        <artifactId>floatproof-accuracy</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.floatproof</groupId>
        <artifactId>floatproof-agent</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.floatproof</groupId>
        <artifactId>floatproof-files</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <updatePomFile>true</updatePomFile>
          <pomElements>
            <dependencyManagement>interpolate</dependencyManagement>
            <dependencies>remove</dependencies>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
