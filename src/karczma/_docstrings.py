"""Gives `help()` the docstrings of compiled classes, which mypyc leaves out."""

import ast
import textwrap
from importlib.resources import files


def restore(*classes: type) -> None:
    """Let each class's docstring be read from its source file when somebody asks for it."""
    for compiled in classes:
        compiled.__doc__ = _FromSource()  # type: ignore[assignment]


class _FromSource:
    def __get__(self, instance: object, owner: type) -> str:
        """Return the class's docstring and those of its members, which cannot be given their own."""
        definition = _definition_of(owner)
        parts = [ast.get_docstring(definition) or ""]
        for member in definition.body:
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
                text = textwrap.indent(ast.get_docstring(member) or "", "    ")
                parts.append(f"{member.name}\n{text}".rstrip())
        return "\n\n".join(parts)


def _definition_of(compiled: type) -> ast.ClassDef:
    package, _, module = compiled.__module__.rpartition(".")
    source = ast.parse(files(package).joinpath(f"{module}.py").read_bytes())
    classes = [node for node in source.body if isinstance(node, ast.ClassDef)]
    return next(node for node in classes if node.name == compiled.__name__)
