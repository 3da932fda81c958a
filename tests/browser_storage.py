"""Reading and filling what a visitor's browser keeps."""

from playwright.sync_api import expect


def stored(visitor, name):
    return visitor.page.evaluate(f"JSON.parse(localStorage['karczma.1.{name}'] ?? '{{}}')")


def store(visitor, kept):
    visitor.page.evaluate(
        "kept => kept.forEach(([k, v]) => localStorage.setItem(k, JSON.stringify(v)))",
        [*kept.items()],
    )
    visitor.page.reload()


def import_file(visitor, file):
    visitor.page.set_input_files("[name=backup]", file)
    return expect(visitor.page.locator(".backup [role=status]"))
