"""Worst-case stack use, from the call graphs that GCC writes for -fcallgraph-info=su."""

import re
from pathlib import Path

NODE = re.compile(r'node: \{ title: "([^"]+)" label: "[^"]*\\n(\d+) bytes \(([a-z,]+)\)')
EDGE = re.compile(r'edge: \{ sourcename: "([^"]+)" targetname: "([^"]+)"')
INDIRECT = "__indirect_call"


class Unbounded(Exception):
    """The stack has no limit that can be read off the code."""


class CallGraph:
    """Functions go by GCC's names for them: `name` if global, and `file:name` if static."""

    def __init__(self) -> None:
        self.frames: dict[str, int] = {}
        self.calls: dict[str, set[str]] = {}
        self.deepest_chains: dict[str, list[str]] = {}

    def add_file(self, graph: Path, address_taken: set[str]) -> None:
        """A call through a pointer counts as a call to each function whose address the same file takes."""
        text = graph.read_text(encoding="utf-8")
        pointed_to = set(address_taken)

        for name, size, kind in NODE.findall(text):
            if kind == "dynamic":
                raise Unbounded(f"{name} has a frame of varying size")
            self.frames[name] = int(size)
            if name.rpartition(":")[2] in address_taken:
                pointed_to.add(name)

        for caller, callee in EDGE.findall(text):
            self.calls.setdefault(caller, set()).update(pointed_to if callee == INDIRECT else {callee})

    def size_of(self, chain: list[str]) -> int:
        return sum(self.frames[name] for name in chain)

    def deepest_chain(self, name: str, callers: tuple[str, ...] = ()) -> list[str]:
        """The calls from this function that take the most stack, leaving out those to other libraries."""
        if name in callers:
            raise Unbounded("recursion: " + " > ".join(callers + (name,)))
        if name not in self.frames:
            return []

        if name not in self.deepest_chains:
            chains = [self.deepest_chain(callee, callers + (name,)) for callee in sorted(self.calls.get(name, ()))]
            self.deepest_chains[name] = [name] + max(chains, key=self.size_of, default=[])

        return self.deepest_chains[name]
