"""The declarations for LuaJIT's FFI, and what it cannot tell a program about them."""

from api import NOTICE, Api, Comment, Field, indent, line_comment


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


def describe(field: Field) -> str:
    facts = [f'name = "{field.name}"', f'type = "{field.type.name}"']
    facts += ["pointer = true"] if field.type.pointer else []
    facts += [f"length = {field.type.length}"] if field.type.length else []
    facts += [f'enum = "{field.enum}"'] if field.enum else []
    facts += ["private = true"] if field.private else []
    return f"{{ {', '.join(facts)} }},"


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
        structs += table(struct.name, [describe(field) for field in struct.fields])

    tables = [*table("constants", constants), *table("macros", macros), *table("enums", enums), *table("words", words),
              *table("structs", structs), *table("functions", [f'"{function.name}",' for function in api.functions])]
    return [f"-- {NOTICE}", "", 'require("ffi").cdef([==[', *c_declarations(api), "]==])", "", "return {",
            *indent(tables), "}"]
