<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.floatproof</groupId>
    <artifactId>floatproof-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>floatproof-core</artifactId>
  <name>Floatproof core</name>
  <description>Formats, tolerances, comparisons and failure reports.</description>

  <dependencies>
    <dependency>
      <groupId>org.opentest4j</groupId>
      <artifactId>opentest4j</artifactId>
      <version>1.3.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.floatproof.explain.Main</mainClass>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <mutationThreshold>90</mutationThreshold>
              <threads>2</threads>
              <outputFormats>HTML,CSV</outputFormats>
              <timeoutConstant>1500</timeoutConstant>
              <jvmArgs>-Xmx1g,-XX:+UseSerialGC,-XX:TieredStopAtLevel=1</jvmArgs>
              <!-- Every surviving mutant would pay for the tests of scale. -->
              <excludedGroups>slow</excludedGroups>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
