import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.*;
import org.apache.hadoop.yarn.client.api.AMRMClient;
import org.apache.hadoop.yarn.client.api.NMClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.MiniYARNCluster;

/** A ResourceManager and a NodeManager, which run until standard input closes. */
public class Cluster {
  public static void main(String[] args) throws Exception {
    Configuration conf = new YarnConfiguration();
    // This cluster runs any command for anyone who can reach it.
    conf.set("yarn.resourcemanager.bind-host", "127.0.0.1");
    conf.set("yarn.nodemanager.bind-host", "127.0.0.1");
    // Without this, MiniYARNCluster turns the memory checks off.
    conf.setBoolean("yarn.minicluster.control-resource-monitoring", true);
    // By default the NodeManager leaves the kill to cgroups, even where it uses none.
    conf.setBoolean("yarn.nodemanager.resource.memory.enforced", false);
    conf.setBoolean("yarn.nodemanager.vmem-check-enabled", false);
    conf.setInt("yarn.scheduler.minimum-allocation-mb", 128);
    // A nearly full disk would make the only node UNHEALTHY.
    conf.setInt(YarnConfiguration.NM_MAX_PER_DISK_UTILIZATION_PERCENTAGE, 100);

    try (MiniYARNCluster cluster = new MiniYARNCluster("cluster", 1, 1, 1)) {
      cluster.init(conf);
      cluster.start();
      // Tells the tests, the CLI and the application masters which ports were picked.
      Path draft = Path.of("yarn-site.draft");
      try (OutputStream out = Files.newOutputStream(draft)) {
        cluster.getConfig().writeXml(out);
      }
      Files.move(draft, Path.of("yarn-site.xml"));
      System.in.readAllBytes();
    }
    System.exit(0);
  }
}

/**
 * An application master. Arguments: a file to wait for, the final status to report once that
 * file exists, and optionally a command to run in a worker container meanwhile.
 */
class Master {
  public static void main(String[] args) throws Exception {
    try (AMRMClient<AMRMClient.ContainerRequest> rm = AMRMClient.createAMRMClient()) {
      rm.init(new YarnConfiguration());
      rm.start();
      rm.registerApplicationMaster("localhost", -1, "");
      if (args.length > 2) {
        startWorker(rm, args[2]);
      }
      // No heartbeat meanwhile: one would let the NodeManager forget a finished worker.
      await(() -> Files.exists(Path.of(args[0])));
      rm.unregisterApplicationMaster(FinalApplicationStatus.valueOf(args[1]), "", "");
    }
  }

  static void startWorker(AMRMClient<AMRMClient.ContainerRequest> rm, String command)
      throws Exception {
    NMClient nm = NMClient.createNMClient();
    nm.init(new YarnConfiguration());
    nm.start();
    rm.addContainerRequest(
        AMRMClient.ContainerRequest.newBuilder()
            .capability(Resource.newInstance(128, 1))
            .priority(Priority.newInstance(1))
            .build());
    ContainerLaunchContext launch =
        ContainerLaunchContext.newInstance(Map.of(), Map.of(), List.of(command), null, null, null);
    await(() -> {
      List<Container> granted = rm.allocate(0).getAllocatedContainers();
      for (Container container : granted) {
        nm.startContainer(container, launch);
      }
      return !granted.isEmpty();
    });
  }

  static void await(Callable<Boolean> condition) throws Exception {
    long deadline = System.currentTimeMillis() + 300_000;
    while (!condition.call()) {
      if (System.currentTimeMillis() > deadline) {
        throw new IllegalStateException("Gave up waiting");
      }
      Thread.sleep(200);
    }
  }
}
