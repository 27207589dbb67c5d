"""Worst-case stack use, from the call graphs that GCC writes for -fcallgraph-info=su."""

import re
from pathlib import Path

NODE = re.compile(r'node: \{ title: "([^"]+)" label: "[^"]*\\n(\d+) bytes \(([a-z,]+)\)')
EDGE = re.compile(r'edge: \{ sourcename: "([^"]+)" targetname: "([^"]+)"')
INDIRECT = "__indirect_call"

# Each function that calls through a pointer, and what that may point to.
HOOKS: dict[str, set[str]] = {
    "ric_choose": {"choose_in_rehearsal"},
    "ric_choose_answer": {"answer_in_rehearsal"},
    "answer_in_rehearsal": set(),  # Only to a guide of the tools', since rehearsals do not nest.
    "ric_strike_unit": {"appraise_blow", "count_blow", "keep_likeliest_blow"},
    "ric_report_arrival": {"track_arrival"},
    "add_landing": {"revise_for_preview"},
}


def short_name(name: str) -> str:
    return name.rpartition(":")[2]


class Unbounded(Exception):
    """The stack has no limit that can be read off the code."""


class CallGraph:
    """Functions go by GCC's names for them: `name` if global, and `file:name` if static."""

    def __init__(self) -> None:
        self.frames: dict[str, int] = {}
        self.calls: dict[str, set[str]] = {}
        self.pointed_to: set[str] = set()
        self.deepest_chains: dict[str, list[str]] = {}

    def add_file(self, graph: Path, address_taken: set[str]) -> None:
        text = graph.read_text(encoding="utf-8")

        for name, size, kind in NODE.findall(text):
            if kind == "dynamic":
                raise Unbounded(f"{name} has a frame of varying size")
            self.frames[name] = int(size)
            if short_name(name) in address_taken:
                if not any(short_name(name) in targets for targets in HOOKS.values()):
                    raise Unbounded(f"the address of {name} is taken, and HOOKS does not say who calls it")
                self.pointed_to.add(name)

        for caller, callee in EDGE.findall(text):
            self.calls.setdefault(caller, set()).add(callee)

    def callees_of(self, name: str) -> set[str]:
        callees = self.calls.get(name, set())
        if INDIRECT not in callees:
            return callees

        targets = {target for target in self.pointed_to if short_name(target) in HOOKS.get(short_name(name), ())}
        if not targets and HOOKS.get(short_name(name)) != set():
            raise Unbounded(f"{name} calls through a pointer, and HOOKS does not say to what")

        return callees | targets

    def size_of(self, chain: list[str]) -> int:
        return sum(self.frames[name] for name in chain)

    def deepest_chain(self, name: str, callers: tuple[str, ...] = ()) -> list[str]:
        """The calls from this function that take the most stack, leaving out those to other libraries."""
        if name in callers:
            raise Unbounded("recursion: " + " > ".join(callers + (name,)))
        if name not in self.frames:
            return []

        if name not in self.deepest_chains:
            chains = [self.deepest_chain(callee, callers + (name,)) for callee in sorted(self.callees_of(name))]
            self.deepest_chains[name] = [name] + max(chains, key=self.size_of, default=[])

        return self.deepest_chains[name]
