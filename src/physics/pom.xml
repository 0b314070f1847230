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
  <artifactId>hantei-physics</artifactId>
  <name>Hantei physics</name>
  <description>A small, deterministic 2D physics engine for games whose bodies do not turn.</description>

  <build>
    <resources>
      <resource>
        <directory>main/resources</directory>
      </resource>
      <resource>
        <directory>${hantei.root}</directory>
        <targetPath>META-INF/hantei</targetPath>
        <includes>
          <include>LICENSE</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- Names of local variables would add a tenth to the jar. The sources jar has them. -->
              <debuglevel>source,lines</debuglevel>
              <parameters>true</parameters>
              <compilerArgs>
                <!-- The nullness annotations are read only while compiling, so the module does not require them. -->
                <arg>--add-reads=org.hantei.physics=ALL-UNNAMED</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>lint</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- This goal puts the annotations on the module path. -->
                <arg>--add-modules=org.jspecify</arg>
                <arg>--add-reads=org.hantei.physics=org.jspecify</arg>
                <arg>-Xlint:-exports,-missing-explicit-ctor</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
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
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.11.2</version>
        <configuration>
          <additionalOptions>--add-reads=org.hantei.physics=ALL-UNNAMED</additionalOptions>
          <doclint>all,-missing</doclint>
          <quiet>true</quiet>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
