<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>oksa</groupId>
  <artifactId>oksa</artifactId>
  <version>0.1.0</version>
  <description>Raw text to morphs, lemmas, tags and Universal Dependencies trees</description>
  <licenses>
    <license><name>MIT</name><comments>The code.</comments></license>
    <license><name>CC-BY-SA-4.0</name><comments>In the models jar: all models but tr, hu and et.</comments></license>
    <license><name>CC-BY-NC-SA-4.0</name><comments>In the models jar: tr and et. No commercial use.</comments></license>
    <license><name>CC-BY-NC-SA-3.0</name><comments>In the models jar: hu. No commercial use.</comments></license>
  </licenses>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Java 25 builds it, to the bytecode that Android's tools accept. -->
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.testRelease>25</maven.compiler.testRelease>
    <oksa.root>${project.basedir}/../..</oksa.root>
    <!-- With -Dexec.skip, a CMake build that already has the target oksa_jni. -->
    <oksa.native>${project.build.directory}/native</oksa.native>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${oksa.native}/bindings/java</directory>
        <targetPath>oksa/native/linux-${os.arch}</targetPath>
        <includes><include>liboksa_jni.so</include></includes>
      </resource>
      <resource>
        <directory>${oksa.root}/models</directory>
        <targetPath>oksa/models</targetPath>
        <includes><include>*.oksa</include><include>README.md</include></includes>
      </resource>
      <resource>
        <directory>${oksa.root}</directory>
        <targetPath>META-INF</targetPath>
        <includes><include>LICENSE</include></includes>
      </resource>
    </resources>

    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.7.0</version>
        <configuration><executable>cmake</executable></configuration>
        <executions>
          <execution>
            <id>configure-native</id>
            <phase>generate-resources</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <arguments>
                <argument>-S${oksa.root}</argument>
                <argument>-B${oksa.native}</argument>
                <argument>-DJAVA_HOME=${java.home}</argument>
                <argument>-DOKSA_BUILD_COMMAND=OFF</argument>
                <argument>-DOKSA_BUILD_JAVA=ON</argument>
                <argument>-DOKSA_EXTRA_SEGMENTERS=ON</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>build-native</id>
            <phase>generate-resources</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <commandlineArgs>--build "${oksa.native}" --target oksa_jni --parallel 4</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <compilerArgs><arg>-Xlint:all</arg><arg>-Werror</arg></compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>--enable-native-access=ALL-UNNAMED -Xcheck:jni</argLine>
          <systemPropertyVariables><oksa.root>${oksa.root}</oksa.root></systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>default-jar</id>
            <configuration><excludes><exclude>oksa/models/**</exclude></excludes></configuration>
          </execution>
          <execution>
            <id>models</id>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classifier>models</classifier>
              <includes><include>oksa/models/**</include></includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.29.1</version>
        <configuration>
          <signature>
            <groupId>net.sf.androidscents.signature</groupId>
            <artifactId>android-api-level-24</artifactId>
            <version>7.0_r2</version>
          </signature>
          <!-- Android's tools compile records away. -->
          <ignores><ignore>java.lang.Record</ignore></ignores>
        </configuration>
        <executions>
          <execution><id>android-api</id><goals><goal>check</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <configuration>
          <configLocation>google_checks.xml</configLocation>
          <violationSeverity>warning</violationSeverity>
          <sourceDirectories>
            <directory>src</directory>
            <directory>${oksa.root}/examples/java</directory>
            <directory>${oksa.root}/bench/interfaces</directory>
          </sourceDirectories>
        </configuration>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>14.4.0</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
