"""The enums of TensorFlow."""

from clusterenums.tensorflow._error import ErrorCode
from clusterenums.tensorflow._worker import WorkerHealth, WorkerShutdownMode

__all__ = ["ErrorCode", "WorkerHealth", "WorkerShutdownMode"]
