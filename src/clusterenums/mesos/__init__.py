"""The enums of Apache Mesos."""

from clusterenums.mesos._framework import FrameworkCapability
from clusterenums.mesos._reason import TaskReason
from clusterenums.mesos._task import TaskSource, TaskState

__all__ = ["FrameworkCapability", "TaskReason", "TaskSource", "TaskState"]
