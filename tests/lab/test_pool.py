import os

import pytest

from karczma._errors import Problem
from karczma.lab._workers import start_workers


def test_a_worker_that_dies_is_reported():
    with pytest.raises(Problem, match="a worker died"), start_workers(2) as workers:
        list(workers.map(os._exit, [1]))
