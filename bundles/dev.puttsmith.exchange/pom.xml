<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds the course schema from the docs to the bundle, because an export for Godot carries it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.puttsmith</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.puttsmith.exchange</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <resources>
      <resource>
        <directory>${root}/docs/schema</directory>
        <targetPath>dev/puttsmith/exchange/godot/schema</targetPath>
      </resource>
    </resources>
  </build>
</project>
