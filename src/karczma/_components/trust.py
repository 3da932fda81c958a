"""Which values of a set are known to be the printed ones."""

from collections.abc import Iterator

from karczma._components.schema import ComponentSet, Sourced

_NOT_PRINTED = {"source", "confirmed", "name", "picture"}


def entries(box: ComponentSet) -> Iterator[tuple[tuple[str, ...], Sourced]]:
    for key, part in box:
        if isinstance(part, Sourced):
            yield (key,), part
        elif isinstance(part, dict):
            yield from (((key, name), entry) for name, entry in part.items())


def unconfirmed(box: ComponentSet) -> list[tuple[str, ...]]:
    """The values that are recalled or stand-ins, each as its keys in the file."""
    return [
        (*where, key)
        for where, entry in entries(box)
        if entry.source in ("recalled", "designed")
        for key in entry.model_dump(exclude_defaults=True)
        if key not in _NOT_PRINTED and key not in entry.confirmed
    ]
