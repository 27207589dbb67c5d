"""The runtime's public interface, as the back ends see it."""

from dataclasses import dataclass, field
from typing import Iterator

NOTICE = "Written by tools/bindings/generate.py from the runtime's public headers. Do not edit."

# Every type comes down to one of these, or to an enum or a struct.
SCALARS = ("void", "bool", "char", "int", "size_t", "int8_t", "uint8_t", "int16_t", "uint16_t", "int32_t", "uint32_t",
           "int64_t", "uint64_t")

Comment = list[str]


@dataclass(frozen=True)
class Type:
    """`const void *tables[65]` has the name "void", is const and a pointer, and has a length of 65."""

    name: str
    const: bool = False
    pointer: bool = False
    length: int = 0

    @property
    def is_text(self) -> bool:
        return self.name == "char" and self.pointer

    def declare(self, name: str) -> str:
        """As C would."""
        return (f"{'const ' if self.const else ''}{self.name} {'*' if self.pointer else ''}{name}"
                f"{f'[{self.length}]' if self.length else ''}")


@dataclass
class Constant:
    name: str
    comment: Comment
    value: int = 0


@dataclass
class Enum:
    name: str
    comment: Comment
    members: list[Constant]

    def word(self, member: Constant) -> str:
        """RIC_ERROR_BAD_ID is "bad_id", and RIC_OK is "ok"."""
        prefix = self.members[-1].name
        while not all(other.name.startswith(prefix) for other in self.members[1:]) or not prefix.endswith("_"):
            prefix = prefix[:-1]

        return member.name.removeprefix(prefix).removeprefix("RIC_").lower()


@dataclass
class Alias:
    name: str
    comment: Comment
    scalar: str


@dataclass
class Field:
    name: str
    comment: Comment
    type: Type
    private: bool
    enum: str  # that its values are of, even if it is stored as a byte; or ""
    wasm_offset: int = 0


@dataclass
class Struct:
    name: str
    comment: Comment
    fields: list[Field]  # none if it is opaque
    wasm_size: int = 0


@dataclass
class Function:
    name: str
    comment: Comment
    result: Type
    parameters: dict[str, Type]


@dataclass
class Operation:
    """Arithmetic on whole numbers that are not negative. A string is a parameter, or a number."""

    operator: str
    left: "Operation | str"
    right: "Operation | str"

    def spell(self, division: str = "({} / {})") -> str:
        left, right = (side if isinstance(side, str) else side.spell(division) for side in (self.left, self.right))
        return division.format(left, right) if self.operator == "/" else f"({left} {self.operator} {right})"


@dataclass
class Formula:
    """A macro that works out a size, such as RIC_GRID_SCRATCH_WORDS."""

    name: str
    comment: Comment
    parameters: list[str]
    body: Operation


@dataclass
class Api:
    constants: list[Constant] = field(default_factory=list)
    formulas: list[Formula] = field(default_factory=list)
    aliases: dict[str, Alias] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)  # each after those that it holds
    functions: list[Function] = field(default_factory=list)

    def resolve(self, name: str) -> str:
        """Sees through a typedef such as ric_id."""
        return self.aliases[name].scalar if name in self.aliases else name

    def complete_structs(self) -> Iterator[Struct]:
        return (struct for struct in self.structs.values() if struct.fields)


def pascal_case(name: str) -> str:
    """ric_unit_info is UnitInfo, and RIC_MAX_UNITS is MaxUnits."""
    return "".join(word.capitalize() for word in name.lower().removeprefix("ric_").split("_"))


def camel_case(name: str) -> str:
    words = pascal_case(name)
    return words[0].lower() + words[1:]


def indent(lines: list[str]) -> list[str]:
    return [f"    {line}" if line else "" for line in lines]


def line_comment(marker: str, comment: Comment) -> list[str]:
    return [f"{marker} {line}".rstrip() for line in comment]
