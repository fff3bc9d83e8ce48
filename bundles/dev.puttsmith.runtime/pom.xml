<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds to the bundle what an export of the runtime holds: a plain jar, the C source, and the
     bindings. That needs only a JDK. If there is a C compiler, the host's library is added too. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.puttsmith</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.puttsmith.runtime</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <export>${project.build.outputDirectory}/dev/puttsmith/runtime/export</export>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <mainClass>dev.puttsmith.runtime.c.NativeLibrary</mainClass>
              <targetType>C</targetType>
              <targetDirectory>${project.build.directory}/teavm</targetDirectory>
              <entryPointName>putt_rules_start</entryPointName>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <minifying>true</minifying>
              <minHeapSize>16</minHeapSize>
              <maxHeapSize>512</maxHeapSize>
              <transformers>
                <transformer>dev.puttsmith.runtime.c.NativeTransformer</transformer>
                <transformer>dev.puttsmith.runtime.c.CallOrderTransformer</transformer>
                <transformer>dev.puttsmith.runtime.teavm.RecordTextTransformer</transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <copy todir="${export}">
                  <fileset dir="export"/>
                </copy>
                <java sourcefile="generator/CAmalgamator.java" dir="${project.basedir}" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg value="${export}/c/puttsmith.c"/>
                  <arg value="native/library.c"/>
                  <arg value="target/teavm"/>
                </java>
                <!-- The date is fixed, so that the same sources give the same export. -->
                <jar destfile="${export}/java/puttsmith-runtime.jar" modificationtime="2026-01-01T00:00:00">
                  <manifest>
                    <attribute name="Automatic-Module-Name" value="dev.puttsmith.runtime"/>
                  </manifest>
                  <fileset dir="../dev.puttsmith.physics/target/classes" includes="**/*.class"/>
                  <fileset dir="../dev.puttsmith.game/target/classes" includes="**/*.class"/>
                  <fileset dir="target/classes" includes="dev/puttsmith/runtime/*.class"/>
                </jar>
                <exec executable="sh" osfamily="unix" dir="${project.basedir}" failonerror="true">
                  <arg value="build-library"/>
                  <arg value="${export}/c"/>
                </exec>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
