"""Finds the words in the source that no catalogue can reach."""

import ast
import re

MARKERS = {"tr", "ngettext", "pgettext", "N_", "rule"}
# Their strings are for the machine or the programmer.
UNREAD = {
    "TypeVar",
    "ParamSpec",
    "NewType",
    "compile",
    "sub",
    "match",
    "fullmatch",
    "search",
    "findall",
    "finditer",
}
UNREAD |= {"TypeError", "AssertionError", "NotImplementedError", "RuntimeError", "cast", "getattr", "setattr"}
UNREAD |= {"has", "has_tags"}  # the patterns of scenario/prose
WORDS = re.compile(
    r"[A-Za-z]{2}[,.:]? (a |&)?[A-Za-z]{2}|^An? [a-z]"
    r"|^ ?&?[A-Z][a-z&]+[.:…!? ]*$|^ [a-z]{2,}[ .,]*$|^[a-z]{2,} $"
)
EXCUSE = "# not translated"  # on any line of the statement; on a line of its own, at the top, for the file


def _called(node):
    return (
        getattr(node.func, "id", None) or getattr(node.func, "attr", "") if isinstance(node, ast.Call) else ""
    )


def unmarked(source):
    """The line and text of each string that reads as English and is not marked for translation."""
    lines = source.splitlines()
    if any(line.startswith(EXCUSE) for line in lines):
        return

    def visit(node):
        if isinstance(node, ast.stmt) and not hasattr(node, "body"):
            excused = any(EXCUSE in line for line in lines[node.lineno - 1 : node.end_lineno])
            if (
                excused
                or isinstance(node, ast.Assert)
                or (isinstance(node, ast.Expr) and is_text(node.value))
            ):
                return
        if is_text(node) and WORDS.search(node.value) and EXCUSE not in lines[node.lineno - 1]:
            yield node.lineno, node.value
        if _called(node) in UNREAD:
            return
        for field, value in ast.iter_fields(node):
            marked = field == "args" and _called(node) in MARKERS
            for child in value if isinstance(value, list) else [value]:
                typed = field in ("annotation", "returns")
                if isinstance(child, ast.AST) and not typed and not (marked and is_text(child)):
                    yield from visit(child)

    yield from visit(ast.parse(source))


def marked(source):
    """The first message of each call that marks one."""
    for node in ast.walk(ast.parse(source)):
        if _called(node) in MARKERS - {"rule"} and is_text(message := node.args[_called(node) == "pgettext"]):
            yield message.value


def translated_on_import(source):
    """The line of each call that would fix its words in whichever language is in use at import."""

    def visit(node):
        if _called(node) in ("tr", "ngettext", "pgettext"):
            yield node.lineno
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            children = [node.args, *getattr(node, "decorator_list", [])]
        else:
            children = ast.iter_child_nodes(node)
        for child in children:
            yield from visit(child)

    return visit(ast.parse(source))


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)
