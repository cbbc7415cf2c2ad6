"""The rules that no jar can answer. test_conformance.py has those that one can."""

import pytest

from clusterenums import Unrecognized
from clusterenums.mesos import TaskState
from clusterenums.yarn import FinalApplicationStatus, YarnApplicationState, application_outcome

REPORTED = object()
OUTCOMES = {
    **dict.fromkeys(["NEW", "NEW_SAVING", "SUBMITTED", "ACCEPTED", "RUNNING"]),
    "FINISHED": REPORTED,
    "FAILED": FinalApplicationStatus.FAILED,
    "KILLED": FinalApplicationStatus.KILLED,
}


@pytest.mark.parametrize("state", YarnApplicationState)
@pytest.mark.parametrize("status", FinalApplicationStatus)
def test_the_outcome_of_every_pair(state, status):
    expected = status if OUTCOMES[state] is REPORTED else OUTCOMES[state]
    assert application_outcome(state, status) is expected
    assert application_outcome(state.name, status.name) is expected
    assert application_outcome(f" {state.lower()}\n", status.proto_name) is expected
    assert (expected is not None) == state.is_terminal


@pytest.mark.parametrize("status", FinalApplicationStatus)
def test_an_unknown_state_is_never_a_success(status):
    assert application_outcome("FINISHING", status) == Unrecognized("FINISHING")


@pytest.mark.parametrize("state", YarnApplicationState)
def test_an_unknown_status_matters_only_when_finished(state):
    expected = Unrecognized("WON") if OUTCOMES[state] is REPORTED else OUTCOMES[state]
    assert application_outcome(state, "WON") == expected


def test_the_task_states_that_are_not_terminal():
    # What isTerminalState leaves out, in src/common/protobuf_utils.cpp of Mesos 1.11.0.
    live = {"STAGING", "STARTING", "RUNNING", "KILLING", "UNREACHABLE", "UNKNOWN"}
    assert {state.removeprefix("TASK_") for state in TaskState if not state.is_terminal} == live
