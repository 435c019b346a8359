<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.subdwarf</groupId>
    <artifactId>subdwarf</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>subdwarf-topcat-plugin</artifactId>
  <description>A TOPCAT tool that sends selected rows to be classified.</description>

  <properties>
    <!-- TOPCAT itself runs on Java 8. -->
    <maven.compiler.release>8</maven.compiler.release>
    <maven.compiler.testRelease>21</maven.compiler.testRelease>
  </properties>

  <dependencies>
    <dependency>
      <groupId>uk.ac.starlink</groupId>
      <artifactId>stil</artifactId>
      <version>4.1.4</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>uk.ac.starlink</groupId>
      <artifactId>jsamp</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>subdwarf-topcat</finalName>
    <plugins>
      <!-- TOPCAT has no Maven artifact. Its types under uk/ are declared for the compiler alone. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <excludes><exclude>uk/**</exclude></excludes>
          <archive><addMavenDescriptor>false</addMavenDescriptor></archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
