<!-- Only a classpath for Cluster.java: Maven builds nothing here. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>clusterenums</groupId>
  <artifactId>cluster-test</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-minicluster</artifactId>
      <version>3.5.0</version>
    </dependency>
    <!-- MiniYARNCluster calls it without declaring it. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <version>5.13.3</version>
    </dependency>
  </dependencies>
</project>
