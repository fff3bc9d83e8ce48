<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds the browser player into the bundle's own package, with nothing but a JDK and Maven. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.puttsmith</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.puttsmith.web</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <three.version>0.181.1</three.version>
    <player>${project.build.outputDirectory}/dev/puttsmith/web</player>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>three</artifactId>
      <version>${three.version}</version>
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
              <mainClass>dev.puttsmith.web.Exports</mainClass>
              <targetDirectory>${project.build.directory}</targetDirectory>
              <targetFileName>teavm.js</targetFileName>
              <jsModuleType>COMMON_JS</jsModuleType>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <minifying>true</minifying>
              <!-- Checking every index and cast would add a sixth to the size, and no rule relies on it. -->
              <strict>false</strict>
              <transformers>
                <transformer>dev.puttsmith.runtime.teavm.ExactMathTransformer</transformer>
                <transformer>dev.puttsmith.web.BracketPreservingTransformer</transformer>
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
                <unzip src="${org.webjars.npm:three:jar}" dest="target/three">
                  <patternset includes="**/${three.version}/LICENSE **/three.core.js **/three.module.js"/>
                  <patternset includes="**/GLTFLoader.js **/BufferGeometryUtils.js"/>
                  <cutdirsmapper dirs="5"/>
                </unzip>
                <!-- Its shaders, each a string on one line, need no indentation and no padding. -->
                <replaceregexp file="target/three/build/three.module.js" encoding="UTF-8"
                    match="(\\n)(\\t)+" replace="\1" flags="g"/>
                <replaceregexp file="target/three/build/three.module.js" encoding="UTF-8" byline="true"
                    match='(?:(?&lt;=[(,=*\[]) | (?=[)=*\]]))(?=.*\\n.*";$)' replace="" flags="g"/>
                <!-- What TeaVM's minifier leaves: last semicolons, line ends and ".0". -->
                <replaceregexp file="target/teavm.js" encoding="UTF-8"
                    match=';(?=\})|(?&lt;=[;,{])\n|(?&lt;=[=(,]\d)\.0(?=[;,)])' replace="" flags="g"/>
                <copy file="target/three/LICENSE" tofile="${player}/three-licence.txt"/>
                <copy todir="${player}">
                  <fileset dir="page/static"/>
                  <fileset dir="module"/>
                </copy>
                <!-- As one function, the rules can be handed to a worker as text, even from disk. -->
                <concat destfile="${player}/rules.js" encoding="UTF-8" outputencoding="UTF-8">
                  <header>function puttsmithRules(){const exports={};</header>
                  <fileset file="target/teavm.js"/>
                  <footer>;return exports}</footer>
                </concat>
                <!-- One plain script, because a page from disk may load no modules. -->
                <java classname="com.google.javascript.jscomp.CommandLineRunner"
                    classpathref="maven.plugin.classpath" dir="${project.basedir}" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg line="--js page/**.js --js target/three/**.js --entry_point page/main.js"/>
                  <arg line="--dependency_mode PRUNE --module_resolution BROWSER_WITH_TRANSFORMED_PREFIXES"/>
                  <arg line="--browser_resolver_prefix_replacements three/addons/=/target/three/examples/jsm/"/>
                  <arg line="--browser_resolver_prefix_replacements three=/target/three/build/three.module.js"/>
                  <arg line="--language_in UNSTABLE --language_out ECMASCRIPT_2021 --rewrite_polyfills=false"/>
                  <arg line="--isolation_mode IIFE --warning_level QUIET"/>
                  <arg value="--js_output_file=${player}/game.js"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <!-- Later releases need Java 21. -->
          <dependency>
            <groupId>com.google.javascript</groupId>
            <artifactId>closure-compiler</artifactId>
            <version>v20240317</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
