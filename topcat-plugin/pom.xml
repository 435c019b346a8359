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
</project>
