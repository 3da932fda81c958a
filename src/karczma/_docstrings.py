"""Gives `help()` the docstrings of compiled classes, which mypyc leaves out.

A compiled method cannot be given a docstring. But for a member that has none, `help()` and
`inspect.getdoc` look at the member of that name in a base class. So each class has an empty base
class of its own, which gets members that hold nothing but the docstrings.
"""

import ast
from functools import cache
from importlib.resources import files


def restore(*classes: type) -> None:
    """Let the docstrings of each class be read from its source file when somebody asks for one."""
    for compiled in classes:
        compiled.__doc__ = _OfClass()  # type: ignore[assignment]
        for name in vars(compiled):
            if not name.startswith("_"):
                setattr(compiled.__base__, name, _OfMember(compiled, name))


class _OfClass:
    def __get__(self, instance: object, owner: type) -> str | None:
        return ast.get_docstring(_definition_of(owner))


class _OfMember:
    def __init__(self, compiled: type, name: str) -> None:
        self._compiled, self._name = compiled, name

    def __get__(self, instance: object, owner: type) -> property:
        for member in _definition_of(self._compiled).body:
            if isinstance(member, ast.FunctionDef) and member.name == self._name:
                return property(doc=ast.get_docstring(member))
        return property()


@cache
def _definition_of(compiled: type) -> ast.ClassDef:
    package, _, module = compiled.__module__.rpartition(".")
    source = ast.parse(files(package).joinpath(f"{module}.py").read_bytes())
    classes = [node for node in source.body if isinstance(node, ast.ClassDef)]
    return next(node for node in classes if node.name == compiled.__name__)
