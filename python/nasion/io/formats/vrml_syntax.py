"""VRML's text, as a tree of nodes."""

import re
from dataclasses import dataclass, field
from typing import NoReturn, TypeAlias

import numpy as np

from nasion._core import io as _native
from nasion.arrays import Floats
from nasion.errors import InputError
from nasion.io.formats.common import as_name
from nasion.io.limits import MAX_DEPTH, MAX_NODES, MAX_QUOTED_WORD, check_count

_TOKEN = re.compile(
    rb'[\s,]*(#[^\r\n]*|[{}\[\]]|"[^"\\]*(?:\\.[^"\\]*){0,4096}"|"|[^\s,{}\[\]"#]+|\Z)', re.DOTALL
)
_MAX_TOKENS = 20 * MAX_NODES  # outside arrays of numbers; a node has a few fields

Value: TypeAlias = "Floats | bool | list[Node | str]"


@dataclass(eq=False)
class Node:
    kind: str
    fields: dict[str, Value] = field(default_factory=dict)
    # With every USE written out, which can be far more than the text holds.
    size: int = 1
    depth: int = 1

    def nodes(self, name: str) -> list["Node"]:
        value = self.fields.get(name)
        return [item for item in value if isinstance(item, Node)] if isinstance(value, list) else []

    def node(self, name: str) -> "Node":
        """The node in a field, or an empty one."""
        return next(iter(self.nodes(name)), Node(""))

    def strings(self, name: str) -> list[str]:
        value = self.fields.get(name)
        return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []

    def numbers(self, name: str, *default: float) -> Floats:
        value = self.fields.get(name)
        if not isinstance(value, np.ndarray):
            return np.array(default, np.float64)
        if default and len(value) != len(default):
            raise InputError(f"a {self.kind}'s {name} has {len(value)} numbers, not {len(default)}")
        return value

    def rows(self, name: str, width: int) -> Floats:
        numbers = self.numbers(name)
        if len(numbers) % width:
            raise InputError(
                f"a {self.kind}'s {name} has {len(numbers)} numbers, not {width} a row"
            )
        return numbers.reshape(-1, width)

    def is_off(self, name: str) -> bool:
        return self.fields.get(name) is False


def parse_scene(data: bytes, version: int) -> Node:
    """A group that holds the file's top nodes."""
    return _Parser(data, version).scene()


class _Parser:
    def __init__(self, data: bytes, version: int) -> None:
        self.data, self.version = data, version
        self.start = self.end = 0  # of the latest token
        self.tokens = self.node_count = 0
        self.named: dict[bytes, Node] = {}

    def scene(self) -> Node:
        children: list[Node | str] = []
        while token := self.next(required=False):
            children += self.item(token, 1)
        return self.counted(Node("Group", {"children": children}))

    def next(self, required: bool = True) -> bytes:
        while match := _TOKEN.match(self.data, self.end):
            self.tokens = check_count(self.tokens + 1, _MAX_TOKENS, "words outside its lists")
            self.start, self.end = match.span(1)
            if not match[1].startswith(b"#"):
                break
        token = self.data[self.start : self.end]
        if token == b'"' or (required and not token):
            self.fail("the file is cut off")
        return token

    def fail(self, cause: str) -> NoReturn:
        line = self.data.count(b"\n", 0, self.start) + 1
        raise InputError(f"line {line}: {cause}")

    def expect(self, wanted: bytes) -> None:
        if (token := self.next()) != wanted:
            self.fail(f"expected {as_name(wanted)!r}, found {as_name(token[:MAX_QUOTED_WORD])!r}")

    def comes_next(self, wanted: bytes) -> bool:
        place = self.start, self.end
        token = self.next()
        self.start, self.end = place
        return token == wanted

    def item(self, token: bytes, depth: int) -> list[Node | str]:
        """The node or string that begins with this token, if it stands for one."""
        if token.startswith(b'"'):
            return [as_name(re.sub(rb'\\(["\\])', rb"\1", token[1:-1]))]
        if token == b"NULL" or self.skip_statement(token):
            return []
        if token == b"USE":
            if (name := self.next()) not in self.named:
                self.fail(
                    f"USE of {as_name(name[:MAX_QUOTED_WORD])!r}, which isn't defined before it"
                )
            return [self.named[name]]
        if token == b"DEF":
            name = self.next()
            node = self.named[name] = self.node(self.next(), depth)
            return [node]
        if self.version == 1 and not self.comes_next(b"{"):
            return [self.bare_word(token)]
        return [self.node(token, depth)]

    def bare_word(self, token: bytes) -> str:
        """In VRML 1.0: a name such as CLOCKWISE, a string without quotes, or (A | B)."""
        if token in (b"{", b"}", b"]"):
            self.fail(f"expected a value, found {as_name(token)!r}")
        last = token
        while token.startswith(b"(") and not last.endswith(b")"):
            last = self.next()
        return as_name(token)

    def node(self, kind: bytes, depth: int) -> Node:
        check_count(depth, MAX_DEPTH, "levels of nesting")
        self.node_count = check_count(self.node_count + 1, MAX_NODES, "nodes")
        self.expect(b"{")
        node = Node(as_name(kind[:64]))
        if kind == b"Script":  # it declares its own fields
            self.skip_to(b"{", b"}")
            return node
        children: list[Node | str] = []
        while (name := self.next()) != b"}":
            # VRML 1.0 has a group's children among its fields.
            if self.version == 1 and (name in (b"DEF", b"USE") or self.comes_next(b"{")):
                children += self.item(name, depth + 1)
                node.fields["children"] = children
            elif not self.skip_statement(name):
                node.fields[as_name(name[:64])] = self.value(depth + 1)
        return self.counted(node)

    def counted(self, node: Node) -> Node:
        children = [child for name in node.fields for child in node.nodes(name)]
        node.size = check_count(1 + sum(child.size for child in children), MAX_NODES, "nodes")
        node.depth = 1 + max((child.depth for child in children), default=0)
        check_count(node.depth, MAX_DEPTH, "levels of nesting")
        return node

    def value(self, depth: int) -> Value:
        if len(numbers := self.numbers()):
            return numbers
        token = self.next()
        if token in (b"TRUE", b"FALSE"):
            return token == b"TRUE"
        if token != b"[":
            return self.item(token, depth)
        if len(numbers := self.numbers()):
            self.expect(b"]")
            return numbers
        items = []
        while (token := self.next()) != b"]":
            items += self.item(token, depth)
        return items

    def numbers(self) -> Floats:
        numbers, self.end = _native.read_vrml_numbers(self.data, self.end)
        return numbers

    def skip_statement(self, token: bytes) -> bool:
        """Passes a route or a prototype, and says whether this token began one."""
        if token == b"ROUTE":
            for _ in ("from", "TO", "to"):
                self.next()
        elif token in (b"PROTO", b"EXTERNPROTO"):
            self.next()
            self.expect(b"[")
            self.skip_to(b"[", b"]")
            opening = self.next()
            if opening in (b"{", b"["):
                self.skip_to(opening, b"}" if opening == b"{" else b"]")
        else:
            return False
        return True

    def skip_to(self, opening: bytes, closing: bytes) -> None:
        level = 1
        while level:
            token = self.next()
            level += (token == opening) - (token == closing)
