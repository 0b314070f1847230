<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.hantei</groupId>
    <artifactId>hantei-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>hantei-lab</artifactId>
  <name>Hantei lab</name>
  <description>Experiments on engines, with their files and reports.</description>

  <dependencies>
    <dependency>
      <groupId>org.hantei</groupId>
      <artifactId>hantei-physics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.hantei</groupId>
      <artifactId>hantei-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.hantei</groupId>
      <artifactId>hantei-web</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.0.1</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <version>2.23</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-csv</artifactId>
      <version>${jackson.version}</version>
    </dependency>

    <!-- Optional: in hantei.jar, but not passed on to a program that depends on Hantei. -->
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-box2d</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-box2d-platform</artifactId>
      <classifier>natives-desktop</classifier>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <optional>true</optional>
    </dependency>

    <dependency>
      <groupId>org.hantei</groupId>
      <artifactId>hantei-physics</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>3.0.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>main/resources</directory>
      </resource>
      <resource>
        <!-- The lessons quote this source. -->
        <directory>../physics/main/java</directory>
        <targetPath>lesson-source</targetPath>
        <includes>
          <include>org/hantei/engine/aabb/**/*.java</include>
        </includes>
      </resource>
      <resource>
        <!-- The lessons quote this source. -->
        <directory>../core/main/java</directory>
        <targetPath>lesson-source</targetPath>
        <includes>
          <include>org/hantei/lesson/**/*.java</include>
          <include>org/hantei/adapter/*/*World.java</include>
          <!-- "choose" copies the repairs into the projects that it writes. -->
          <include>org/hantei/adapter/*/Repaired*.java</include>
        </includes>
      </resource>
      <resource>
        <!-- The lessons quote this source. -->
        <directory>main/java</directory>
        <targetPath>lesson-source</targetPath>
        <includes>
          <include>org/hantei/lesson/**/*.java</include>
          <include>org/hantei/adapter/*/*World.java</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <!-- Other modules' tests use the fixtures. Never skipped, so that a build without tests finds the jar. -->
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
