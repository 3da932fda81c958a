"""The shipped networks. NumPy is imported only once they are needed, and in a browser never."""

from collections.abc import Iterator
from contextlib import contextmanager

from karczma.bots._estimator import Estimator

_substitute: Estimator | None = None


def substitute(same_networks: Estimator) -> None:
    """For a process without NumPy."""
    global _substitute  # noqa: PLW0603 (it holds for the whole process)
    _substitute = same_networks


def estimator() -> Estimator:
    if _substitute is not None:
        return _substitute
    from karczma.bots import _weights

    return _weights.shipped()


@contextmanager
def one_thread() -> Iterator[None]:
    """The matrices are tiny: threads would only fight each other, and other processes, for cores."""
    if _substitute is not None:
        yield
        return
    from karczma.bots._layers import BLAS

    with BLAS.limit(limits=1):
        yield
