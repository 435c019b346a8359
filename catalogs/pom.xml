<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.subdwarf</groupId>
    <artifactId>subdwarf</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>subdwarf-catalogs</artifactId>
  <description>The search: targets, SDSS match, stamps, scores, runs and the candidate catalogue.</description>

  <dependencies>
    <dependency>
      <groupId>org.subdwarf</groupId>
      <artifactId>subdwarf-model</artifactId>
    </dependency>
    <dependency>
      <groupId>org.subdwarf</groupId>
      <artifactId>subdwarf-vo-services</artifactId>
    </dependency>
    <dependency>
      <groupId>gov.nasa.gsfc.heasarc</groupId>
      <artifactId>nom-tam-fits</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes><exclude>**/version.properties</exclude></excludes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <includes><include>**/version.properties</include></includes>
        <filtering>true</filtering>
      </resource>
    </resources>
  </build>
</project>
