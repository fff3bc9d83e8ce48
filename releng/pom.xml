<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.puttsmith</groupId>
    <artifactId>puttsmith</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>releng</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>product</module>
  </modules>
</project>
