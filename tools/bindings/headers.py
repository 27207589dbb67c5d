"""Reads the public headers. What a binding could not express is refused here, so that none goes without it unseen."""

import re
from pathlib import Path

import clang
from api import SCALARS, Alias, Api, Constant, Enum, Field, Formula, Function, Operation, Struct, Type
from clang import Node

# One declares a C variable, and the other guards generated C. Other languages have ric_fighter_size and ric_pack_open.
ONLY_FOR_C = {"RIC_FIGHTER_MEMORY", "RIC_TABLE_FORMAT"}


class Unbindable(Exception):
    pass


def read_type(spelling: str) -> Type:
    found = re.fullmatch(r"(const )?(?:struct |enum )?(\w+) ?(\*)?(?:\[(\d+)\])?", spelling.replace("_Bool", "bool"))
    if not found or not (found[2] in SCALARS or found[2].startswith("ric_")):
        raise Unbindable(f"the bindings have no type for '{spelling}'")

    return Type(found[2], const=bool(found[1]), pointer=bool(found[3]), length=int(found[4] or 0))


def read_enum(node: Node) -> Enum:
    members = [Constant(member["name"], clang.comment_beside(*clang.place(member)))
               for member in clang.children(node, "EnumConstantDecl")]
    return Enum(node["name"], clang.comment_above(*clang.place(node)), members)


def read_struct(api: Api, node: Node) -> Struct:
    """Two habits of the headers' comments are taken at their word: "Private" and "a ric_direction"."""
    if node["tagUsed"] != "struct":
        raise Unbindable(f"{node['name']} is a union")

    fields = []
    private = False

    for member in clang.children(node, "FieldDecl"):
        if member.get("isBitfield"):
            raise Unbindable(f"{node['name']}.{member['name']} is a bit field")

        above = clang.comment_above(*clang.place(member))
        beside = clang.comment_beside(*clang.place(member))
        private = private or "".join(above).startswith("Private")

        held = read_type(member["type"]["qualType"])
        stands_for = re.match(r"[Aa] (ric_\w+)", "".join(beside))
        enum = stands_for[1] if stands_for else held.name
        fields.append(Field(member["name"], above + beside, held, private, enum if enum in api.enums else ""))

    return Struct(node["name"], clang.comment_above(*clang.place(node)), fields)


def read_function(node: Node) -> Function:
    if node.get("storageClass") == "static" or node.get("inline") or node.get("variadic"):
        raise Unbindable(f"{node['name']} is static, inline or variadic, so other languages could not call it")

    result = read_type(node["type"]["qualType"].partition("(")[0].strip())
    parameters = {each["name"]: read_type(each["type"]["qualType"]) for each in clang.children(node, "ParmVarDecl")}
    return Function(node["name"], clang.comment_of_group(*clang.place(node)), result, parameters)


def read_declarations(api: Api, include: Path) -> None:
    nodes = [node for node in clang.syntax_tree(include) if node.get("name", "").startswith("ric_")]
    api.enums = {node["name"]: read_enum(node) for node in nodes if node["kind"] == "EnumDecl"}

    for node in nodes:
        name = node["name"]

        if node["kind"] == "RecordDecl":
            api.structs.pop(name, None)
            api.structs[name] = read_struct(api, node)
        elif node["kind"] == "FunctionDecl":
            api.functions.append(read_function(node))
        elif node["kind"] == "VarDecl":
            raise Unbindable(f"{name} is a variable")
        elif name not in api.enums and name not in api.structs:
            scalar = api.resolve(read_type(node["type"]["qualType"]).name)
            api.aliases[name] = Alias(name, clang.comment_above(*clang.place(node)), scalar)


def read_arithmetic(api: Api, node: Node) -> Operation | str:
    if node["kind"] == "BinaryOperator" and node["opcode"] in ("+", "*", "/"):
        return Operation(node["opcode"], *(read_arithmetic(api, side) for side in node["inner"]))
    if node["kind"] == "IntegerLiteral":
        return str(node["value"])
    if node["kind"] == "DeclRefExpr":
        return str(node["referencedDecl"]["name"])
    if node["kind"] == "UnaryExprOrTypeTraitExpr":
        # The headers take the size only of structs with no pointers, which is the same everywhere.
        return str(api.structs[read_type(node["argType"]["qualType"]).name].wasm_size)
    if node["kind"] in ("CompoundStmt", "ReturnStmt", "ParenExpr", "ImplicitCastExpr", "CStyleCastExpr"):
        return read_arithmetic(api, node["inner"][0])

    raise Unbindable(f"a macro has a {node['kind']}, which is more than arithmetic")


def read_numbers(api: Api, include: Path) -> None:
    """A syntax tree has no macros and no layouts, so this writes C that asks for each, and reads the tree of that."""
    macros = {}

    for header in sorted(include.rglob("*.h")):
        lines = clang.lines_of(str(header))

        for index, line in enumerate(lines):
            found = re.match(r"#define (RIC_\w+)(?:\((.*?)\))? ", line)

            # A macro that takes X is a private list, and one that is soon undefined makes an enum of it.
            if found and found[2] != "X" and f"#undef {found[1]}" not in lines and found[1] not in ONLY_FOR_C:
                comment = clang.comment_above(lines, index) + clang.comment_beside(lines, index)
                if found[2]:
                    macros[found[1]] = (comment, found[2].split(", "))
                else:
                    api.constants.append(Constant(found[1], comment))

    constants = api.constants + [member for enum in api.enums.values() for member in enum.members]
    questions = [constant.name for constant in constants]
    for struct in api.complete_structs():
        questions += [f"sizeof({struct.name})", *(f"offsetof({struct.name}, {each.name})" for each in struct.fields)]

    source = "".join(f"enum : long long {{ answer_{index} = {text} }};\n" for index, text in enumerate(questions))
    for name, (_, parameters) in macros.items():
        source += f"size_t ask_{name}(size_t {', size_t '.join(parameters)}) "
        source += f"{{ return {name}({', '.join(parameters)}); }}\n"

    tree = clang.syntax_tree(include, source)
    answers = (clang.constant_value(node) for node in tree if node["kind"] == "EnumDecl" and "name" not in node)

    for constant in constants:
        constant.value = next(answers)

    for struct in api.complete_structs():
        struct.wasm_size = next(answers)
        for each in struct.fields:
            each.wasm_offset = next(answers)

    for node in tree:
        if node.get("name", "").startswith("ask_"):
            name = node["name"].removeprefix("ask_")
            body = read_arithmetic(api, clang.children(node, "CompoundStmt")[0])
            if isinstance(body, str):
                raise Unbindable(f"{name} works nothing out")
            api.formulas.append(Formula(name, *macros[name], body))


def read(include: Path) -> Api:
    api = Api()
    read_declarations(api, include)
    read_numbers(api, include)
    return api
