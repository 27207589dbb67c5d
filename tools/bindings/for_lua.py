"""The declarations for LuaJIT's FFI, and what it cannot tell a program about them."""

import json

from api import NOTICE, Api, Comment, indent, line_comment
from methods import describe, described_methods
from shapes import Shape, shapes_of_fields


def c_comment(comment: Comment) -> list[str]:
    return line_comment("//", comment)


def c_declarations(api: Api) -> list[str]:
    lines = [f"typedef struct {name} {name};" for name in api.structs]

    for alias in api.aliases.values():
        lines += ["", *c_comment(alias.comment), f"typedef {alias.scalar} {alias.name};"]

    for enum in api.enums.values():
        lines += ["", *c_comment(enum.comment), f"typedef enum {enum.name} {{"]
        for member in enum.members:
            lines += indent([*c_comment(member.comment), f"{member.name} = {member.value},"])
        lines.append(f"}} {enum.name};")

    for struct in api.complete_structs():
        lines += ["", *c_comment(struct.comment), f"struct {struct.name} {{"]
        for field in struct.fields:
            lines += indent([*c_comment(field.comment), f"{field.type.declare(field.name)};"])
        lines.append("};")

    for function in api.functions:
        parameters = ", ".join(held.declare(name) for name, held in function.parameters.items()) or "void"
        lines += ["", *c_comment(function.comment), f"{function.result.declare(function.name)}({parameters});"]

    return lines


def literal(shape: Shape) -> str:
    """On one line. JSON spells a text, a number and a truth as Lua does."""
    facts = (f"{key} = {literal(fact) if isinstance(fact, dict) else json.dumps(fact)}" for key, fact in shape.items())
    return f"{{ {', '.join(facts)} }}"


def method_entry(description: Shape) -> list[str]:
    arguments = [f"{literal(argument)}," for argument in description.pop("arguments")]
    return [f"{literal(description).removesuffix(' }')}, arguments = {{", *indent(arguments), "} },"]


def table(name: str, entries: list[str]) -> list[str]:
    return [f"{name} = {{", *indent(entries), "},"]


def write(api: Api) -> list[str]:
    constants, macros, enums, words, structs = [], [], [], [], []

    for constant in api.constants:
        constants += [*line_comment("--", constant.comment), f"{constant.name} = {constant.value},"]

    for formula in api.formulas:
        macros += [*line_comment("--", formula.comment), f"{formula.name} = function({', '.join(formula.parameters)})",
                   f"    return {formula.body.spell('math.floor({} / {})')}", "end,"]

    for enum in api.enums.values():
        enums += table(enum.name, [f"{member.name} = {member.value}," for member in enum.members])
        words += table(enum.name, [f'[{member.value}] = "{enum.word(member)}",' for member in enum.members])

    for struct in api.complete_structs():
        structs += table(struct.name, [f"{literal(shape)}," for shape in shapes_of_fields(api, struct)])

    methods = [line for method in described_methods(api) for line in method_entry(describe(api, method))]
    tables = [*table("constants", constants), *table("macros", macros), *table("enums", enums), *table("words", words),
              *table("structs", structs), *table("methods", methods),
              *table("functions", [f'"{function.name}",' for function in api.functions])]
    return [f"-- {NOTICE}", "", 'require("ffi").cdef([==[', *c_declarations(api), "]==])", "", "return {",
            *indent(tables), "}"]
