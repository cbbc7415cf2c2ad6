"""The enums of Hadoop YARN."""

from clusterenums.yarn._application import (
    FinalApplicationStatus,
    LogAggregationStatus,
    YarnApplicationAttemptState,
    YarnApplicationState,
    application_outcome,
)
from clusterenums.yarn._container import (
    ContainerExitStatus,
    ContainerRetryPolicy,
    ContainerState,
    ContainerSubState,
)
from clusterenums.yarn._node import DecommissionType, NodeState
from clusterenums.yarn._scheduling import ContainerUpdateType, ExecutionType, NodeType, QueueState

__all__ = [
    "ContainerExitStatus",
    "ContainerRetryPolicy",
    "ContainerState",
    "ContainerSubState",
    "ContainerUpdateType",
    "DecommissionType",
    "ExecutionType",
    "FinalApplicationStatus",
    "LogAggregationStatus",
    "NodeState",
    "NodeType",
    "QueueState",
    "YarnApplicationAttemptState",
    "YarnApplicationState",
    "application_outcome",
]
