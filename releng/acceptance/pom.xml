<?xml version="1.0" encoding="UTF-8"?>
<!-- Tests of the packaged product, from outside. releng/verify runs them after the build. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.puttsmith</groupId>
    <artifactId>releng</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>acceptance</artifactId>

  <properties>
    <!-- More than there are cores, because a window test spends part of its time waiting. -->
    <test.forks>3</test.forks>
    <!-- So the commands fill the caches for the windows, and the long DocsTest does not come last. -->
    <surefire.runOrder>alphabetical</surefire.runOrder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>1.5.9</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>test</testSourceDirectory>
  </build>
</project>
