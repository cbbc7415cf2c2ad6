"""Check clusterenums.yarn against Hadoop's MiniYARNCluster. Needs Linux, Java 17, mvn and ss.

Each run leaves the cluster's log, REST replies and CLI output in .cache/cluster/.
"""

import getpass
import json
import shlex
import shutil
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import pytest

from clusterenums import Unrecognized
from clusterenums.yarn import (
    ContainerExitStatus,
    ContainerState,
    ExecutionType,
    FinalApplicationStatus,
    LogAggregationStatus,
    NodeState,
    QueueState,
    YarnApplicationAttemptState,
    YarnApplicationState,
    application_outcome,
)

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parents[1] / ".cache" / "cluster"
JAVA_OPTIONS = [
    "-Xmx512m",
    "-XX:TieredStopAtLevel=1",
    "-Djava.net.preferIPv4Stack=true",
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
]
LOG4J = """
log4j.rootLogger=INFO,console
log4j.appender.console=org.apache.log4j.ConsoleAppender
log4j.appender.console.target=System.err
log4j.appender.console.layout=org.apache.log4j.PatternLayout
log4j.appender.console.layout.ConversionPattern=%d{ISO8601} %p %c: %m%n
log4j.logger.http.requests=WARN
"""
# tail keeps the one unfinished line in memory. No quotes: YARN wraps a command without escaping.
MEMORY_HOG = "(head -c 700M /dev/zero; sleep 60) | tail"
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))

# The fields that carry a public enum, by the kind of reply (a glob).
PUBLIC_FIELDS = [
    ("app*", "state", YarnApplicationState),
    ("app*", "finalStatus", FinalApplicationStatus),
    ("app*", "logAggregationStatus", LogAggregationStatus),
    ("app*", "executionType", ExecutionType),
    ("containers", "containerState", ContainerState),
    ("nodes", "state", NodeState),
    ("scheduler", "state", QueueState),
    ("nm-containers", "executionType", ExecutionType),
]


def wait_for(what, probe):
    deadline = time.monotonic() + 120
    while not (result := probe()):
        assert time.monotonic() < deadline, f"Timed out waiting for {what}: see {OUTPUT}"
        time.sleep(0.25)
    return result


def rest(url, body=None):
    headers = {"Accept": "application/json", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{url}?user.name={getpass.getuser()}", data, headers)
    with HTTP.open(request, timeout=60) as response:
        return json.loads(response.read() or "null")


def values(reply, field):
    """Every value of a field, at any depth."""
    if isinstance(reply, dict):
        if field in reply:
            yield reply[field]
        reply = list(reply.values())
    if isinstance(reply, list):
        for item in reply:
            yield from values(item, field)


def saved(pattern, field):
    replies = [json.loads(path.read_text()) for path in OUTPUT.glob(f"{pattern}.json")]
    return set(values(replies, field))


def listening_hosts(pid):
    sockets = subprocess.check_output(["ss", "-ltnp"], text=True, timeout=30).splitlines()
    ours = [line for line in sockets if f"pid={pid}," in line]
    (OUTPUT / "listeners.txt").write_text("\n".join(ours) + "\n")
    return {line.split()[3].rpartition(":")[0] for line in ours}


class Cluster:
    def __init__(self, work, java):
        self.work, self.java = work, java
        site = ElementTree.parse(work / "yarn-site.xml")
        address = site.findtext("property[name='yarn.resourcemanager.webapp.address']/value")
        self.rm = f"http://{address}/ws/v1/cluster"
        self.node = wait_for("the node", lambda: rest(f"{self.rm}/nodes")["nodes"])["node"][0]
        self.nm = f"http://{self.node['nodeHTTPAddress']}/ws/v1/node"

    def master(self, case, final_status, *worker):
        gate = str(self.work / case)
        return shlex.join([*self.java, "Master", gate, final_status, *worker])

    def release(self, case):
        (self.work / case).touch()

    def submit(self, name, command):
        app = rest(f"{self.rm}/apps/new-application", {})["application-id"]
        submission = {
            "application-id": app,
            "application-name": name,
            "application-type": "YARN",
            "am-container-spec": {"commands": {"command": f"{command} 2><LOG_DIR>/stderr"}},
            # All that the queue allows its masters, so a second application has to wait.
            "resource": {"memory": 512, "vCores": 1},
            "max-app-attempts": 2,
        }
        rest(f"{self.rm}/apps", submission)
        return app

    def save(self, name, url):
        reply = rest(url)
        (OUTPUT / f"{name}.json").write_text(json.dumps(reply, indent=2) + "\n")
        return reply

    def cli(self, name, command, *args):
        # The same dispatch as bin/yarn: only ApplicationCLI is told the command.
        main = {"node": ["NodeCLI"], "queue": ["QueueCLI"]}.get(
            command, ["ApplicationCLI", command]
        )
        main[0] = f"org.apache.hadoop.yarn.client.cli.{main[0]}"
        with (OUTPUT / f"{name}.txt").open("w") as out:
            print("$ yarn", command, *args, file=out, flush=True)
            subprocess.run([*self.java, *main, *args], stdout=out, check=True, timeout=120)

    def wait(self, app, state):
        url = f"{self.rm}/apps/{app}/state"
        wait_for(f"{app} to be {state}", lambda: rest(url)["state"] == state)

    def node_containers(self):
        reply = rest(f"{self.nm}/containers")
        return zip(values(reply, "id"), values(reply, "state"), strict=True)

    def record(self, case, app, state):
        """Wait for a state, save what Hadoop says in it, and return the last attempt."""
        url = f"{self.rm}/apps/{app}"
        self.wait(app, state)
        self.save(f"{case}.app", url)
        # Only the list: Hadoop 3.5.0 cannot write a single attempt as JSON, and answers 503.
        attempts = self.save(f"{case}.attempts", f"{url}/appattempts")
        self.cli(f"{case}.application-status", "application", "-status", app)
        return max(values(attempts, "appAttemptId"))


@contextmanager
def running_cluster(work):
    maven = ["mvn", "-B", "-q", "dependency:build-classpath", f"-Dmdep.outputFile={work}/jars"]
    subprocess.run(maven, cwd=HERE, check=True, timeout=900)
    # In a file, to keep the class path out of the commands that Hadoop logs.
    (work / "classpath").write_text(f'-cp "{work}:{(work / "jars").read_text()}"')
    (work / "log4j.properties").write_text(LOG4J)
    javac = ["javac", f"@{work}/classpath", "-proc:none", "-d", work, HERE / "Cluster.java"]
    subprocess.run(javac, check=True, timeout=120)
    java = [shutil.which("java"), *JAVA_OPTIONS, f"@{work}/classpath"]

    # The pipe also closes if pytest dies. Detached, so that Ctrl-C cannot cut the stop short.
    with (OUTPUT / "yarn.log").open("w") as log:
        process = subprocess.Popen(
            [*java, "Cluster"],
            cwd=work,
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        wait_for("the cluster", lambda: (work / "yarn-site.xml").exists() or process.poll())
        assert process.poll() is None, f"The cluster did not start: see {OUTPUT}"
        # Never go on with a cluster that other machines can reach.
        assert listening_hosts(process.pid) == {"127.0.0.1"}
        yield Cluster(work, java)
    finally:
        try:
            process.communicate(timeout=60)
        finally:
            process.kill()


def run_applications(cluster):
    succeeds = cluster.submit("succeeds", cluster.master("succeeded", "SUCCEEDED"))
    attempt = cluster.record("running", succeeds, "RUNNING")
    url = f"{cluster.rm}/apps/{succeeds}/appattempts/{attempt}/containers"
    (container,) = values(cluster.save("running.containers", url), "containerId")
    cluster.save("running.nodes", f"{cluster.rm}/nodes")
    cluster.save("running.scheduler", f"{cluster.rm}/scheduler")
    cluster.save("running.nm-containers", f"{cluster.nm}/containers")
    cluster.cli("running.applicationattempt-status", "applicationattempt", "-status", attempt)
    cluster.cli("running.container-list", "container", "-list", attempt)
    cluster.cli("running.container-status", "container", "-status", container)
    cluster.cli("running.node-list", "node", "-list", "-all")
    cluster.cli("running.node-status", "node", "-status", cluster.node["id"])
    cluster.cli("running.queue-status", "queue", "-status", "default")

    fails = cluster.submit("reports-failure", cluster.master("reported-failure", "FAILED"))
    # ACCEPTED comes a moment before the master's request, which carries the execution type.
    url = f"{cluster.rm}/apps/{fails}"
    wait_for("the master's request", lambda: any(values(rest(url), "executionType")))
    cluster.record("waiting", fails, "ACCEPTED")
    for case, app in [("succeeded", succeeds), ("reported-failure", fails)]:
        cluster.release(case)
        cluster.record(case, app, "FINISHED")

    app = cluster.submit("crashes", "exit 1")
    attempt = cluster.record("crashed", app, "FAILED")
    cluster.cli("crashed.applicationattempt-list", "applicationattempt", "-list", app)
    cluster.cli("crashed.applicationattempt-status", "applicationattempt", "-status", attempt)

    app = cluster.submit("is-killed", cluster.master("killed", "SUCCEEDED"))
    cluster.wait(app, "RUNNING")
    cluster.cli("killed.application-kill", "application", "-kill", app)
    cluster.record("killed", app, "KILLED")

    cluster.record("master-over-memory", cluster.submit("greedy-master", MEMORY_HOG), "FAILED")

    case = "worker-over-memory"
    app = cluster.submit("greedy-worker", cluster.master(case, "SUCCEEDED", MEMORY_HOG))
    worker = f"{app.replace('application', 'container')}_01_000002"
    wait_for("the worker to end", lambda: (worker, "DONE") in cluster.node_containers())
    cluster.save(f"{case}.nm-container", f"{cluster.nm}/containers/{worker}")
    cluster.release(case)
    cluster.record(case, app, "FINISHED")

    cluster.save("all.apps", f"{cluster.rm}/apps")
    cluster.save("all.nm-apps", f"{cluster.nm}/apps")
    cluster.cli("all.application-list", "application", "-list", "-appStates", "ALL")


@pytest.fixture(scope="module", autouse=True)
def recording(tmp_path_factory):
    shutil.rmtree(OUTPUT, ignore_errors=True)
    OUTPUT.mkdir(parents=True)
    with running_cluster(tmp_path_factory.mktemp("yarn")) as cluster:
        run_applications(cluster)


@pytest.mark.parametrize(("kind", "field", "enum"), PUBLIC_FIELDS)
def test_public_fields_decode(kind, field, enum):
    seen = saved(f"*.{kind}", field)
    assert seen
    assert {enum.decode(value) for value in seen} == seen


@pytest.mark.parametrize(
    ("case", "outcome"),
    [
        ("waiting", None),
        ("running", None),
        ("succeeded", FinalApplicationStatus.SUCCEEDED),
        ("reported-failure", FinalApplicationStatus.FAILED),
        ("crashed", FinalApplicationStatus.FAILED),
        ("killed", FinalApplicationStatus.KILLED),
        ("master-over-memory", FinalApplicationStatus.FAILED),
        # Only the master's word counts, and this one ignores its worker.
        ("worker-over-memory", FinalApplicationStatus.SUCCEEDED),
    ],
)
def test_application_outcome(case, outcome):
    (state,) = saved(f"{case}.app", "state")
    (final_status,) = saved(f"{case}.app", "finalStatus")
    assert application_outcome(state, final_status) is outcome


@pytest.mark.parametrize(
    ("reply", "field", "status"),
    [
        ("running.containers", "containerExitStatus", ContainerExitStatus.SUCCESS),
        ("running.nm-containers", "exitCode", ContainerExitStatus.INVALID),
        ("worker-over-memory.nm-container", "exitCode", ContainerExitStatus.KILLED_EXCEEDED_PMEM),
    ],
)
def test_exit_statuses_decode(reply, field, status):
    (value,) = saved(reply, field)
    assert ContainerExitStatus.decode(value) is status


def test_a_master_over_memory_has_its_exit_status_in_the_diagnostics():
    (diagnostics,) = saved("master-over-memory.app", "diagnostics")
    assert f"exitCode: {ContainerExitStatus.KILLED_EXCEEDED_PMEM.number}" in diagnostics


def test_the_attempt_list_decodes_although_it_carries_an_internal_enum():
    # RMAppAttemptState: the public names, and FINAL_SAVING, too brief to wait for.
    seen = saved("*.attempts", "appAttemptState") - {"FINAL_SAVING"}
    assert seen
    assert {YarnApplicationAttemptState.decode(value) for value in seen} == seen


def test_the_node_manager_reports_its_internal_container_state():
    (state,) = saved("worker-over-memory.nm-container", "state")
    assert ContainerState.decode(state) == Unrecognized("DONE")
