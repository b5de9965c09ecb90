<!-- Only for fetching MaltParser and what it needs. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>oksa</groupId>
  <artifactId>studies</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.maltparser</groupId>
      <artifactId>maltparser</artifactId>
      <version>1.9.2</version>
    </dependency>
  </dependencies>
</project>
