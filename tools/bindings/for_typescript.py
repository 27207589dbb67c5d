"""The declarations for JavaScript: the module's exports, its layouts, and the types of what the layer makes of them."""

import json
from typing import Any

from api import NOTICE, Api, Comment, Function, Struct, Type, camel_case, indent, pascal_case
from methods import OPTIONAL, Method, describe, described_methods
from shapes import Shape, shape_of, shapes_of_fields

SIMPLE_FORMS = {"text": "string", "letters": "string", "bool": "boolean", "wide": "bigint"}

# The layer has classes of these names.
RENAMED = {"ric_error": "ErrorCode", "ric_step": "StepFields", "ric_pack": "PackFields"}


def doc(comment: Comment) -> list[str]:
    if len(comment) <= 1:
        return [f"/** {line} */" for line in comment]

    return ["/**", *(f" * {line}".rstrip() for line in comment), " */"]


def type_name(name: str) -> str:
    return RENAMED.get(name, pascal_case(name))


def spell(shape: Shape, is_input: bool) -> str:
    form = shape["form"]

    if form == "enum":
        spelled = type_name(shape["enum"])
    elif form == "struct":
        spelled = type_name(shape["type"]) + ("Input" if is_input else "")
    elif is_input and (form in ("unit", "wide") or "kind" in shape or shape["name"] == "id"):
        spelled = {"unit": "UnitInput", "wide": "WideInput"}.get(form, "IdInput")
    else:
        spelled = SIMPLE_FORMS.get(form, "number")

    return f"{spelled}[]" if "length" in shape and form != "letters" else spelled


def interface(api: Api, struct: Struct, is_input: bool) -> list[str]:
    members = []

    for field, shape in zip(struct.fields, shapes_of_fields(api, struct)):
        if shape["form"] != "pointer" and not field.private:
            members += [*doc(field.comment),
                        f"{camel_case(field.name)}{'?' if is_input else ''}: {spell(shape, is_input)};"]

    name = type_name(struct.name) + ("Input" if is_input else "")
    return ["", *doc(struct.comment), f"export interface {name} {{", *indent(members), "}"] if members else []


def input_structs(api: Api) -> set[str]:
    """Those that some function is given, and all that they hold."""
    names = {held.name for function in api.functions for held in function.parameters.values()
             if held.const or not held.pointer}

    for struct in reversed(api.structs.values()):
        if struct.name in names:
            names |= {field.type.name for field in struct.fields}

    return names


def signature(api: Api, method: Method) -> list[str]:
    parameters = [f"{camel_case(each.name)}{'?' if each.name in OPTIONAL else ''}: "
                  f"{spell(shape_of(api, each.name, each.held), True)}" for each in method.given]
    result = method.function.result

    if method.written:
        spelled = spell(shape_of(api, "result", method.written.held), False)
        spelled += "[]" if method.written.role == "list" else " | null" if result.name == "bool" else ""
    elif method.throws or result.name == "void":
        spelled = "void"
    else:
        spelled = spell(shape_of(api, "result", result), False)
        spelled += " | null" if "null" in " ".join(method.function.comment) and result.is_text else ""

    return [*doc(method.function.comment), f"{camel_case(method.name)}({', '.join(parameters)}): {spelled};"]


def raw_signature(api: Api, function: Function) -> list[str]:
    """In WebAssembly a struct is passed by its address, and one that is returned is written at a first argument."""
    def raw(held: Type) -> str:
        return "bigint" if not held.pointer and api.resolve(held.name) in ("int64_t", "uint64_t") else "number"

    parameters = [f"{camel_case(name)}: {raw(held)}" for name, held in function.parameters.items()]
    returns_struct = function.result.name in api.structs and not function.result.pointer
    result = "void" if returns_struct or function.result.name == "void" else raw(function.result)
    parameters = ["returned: number", *parameters] if returns_struct else parameters
    return [*doc(function.comment), f"{function.name}({', '.join(parameters)}): {result};"]


def literal(shape: dict[str, Any]) -> str:
    spelled = shape | {key: camel_case(shape[key]) for key in ("name", "count") if key in shape}
    return json.dumps(spelled)


def types(api: Api) -> list[str]:
    lines = []
    inputs = input_structs(api)

    for enum in api.enums.values():
        words = [line for member in enum.members for line in [*doc(member.comment), f'| "{enum.word(member)}"']]
        lines += ["", *doc(enum.comment), f"export type {type_name(enum.name)} =", *indent(words[:-1]),
                  *indent([f"{words[-1]};"])]

    for struct in api.complete_structs():
        lines += interface(api, struct, False) + (interface(api, struct, True) if struct.name in inputs else [])

    for owner in ("library", "pack", "world", "unit"):
        members = [line for method in described_methods(api) if method.owner == owner
                   for line in signature(api, method)]
        lines += ["", f"export interface {pascal_case(owner)}Methods {{", *indent(members), "}"]

    functions = [line for function in api.functions for line in raw_signature(api, function)]
    return [*lines, "", "export interface Functions {", *indent(functions), "}"]


def tables(api: Api) -> list[str]:
    lines = [""]

    for constant in api.constants:
        lines += [*doc(constant.comment), f"export const {constant.name} = {constant.value};"]

    for formula in api.formulas:
        parameters = ", ".join(f"{name}: number" for name in formula.parameters)
        lines += ["", *doc(formula.comment), f"export function {formula.name}({parameters}): number {{",
                  f"    return {formula.body.spell('Math.floor({} / {})')};", "}"]

    lines += ["", "/** The words of each enum, by their numbers. */",
              "export const words: Record<string, string[]> = {"]
    for enum in api.enums.values():
        assert [member.value for member in enum.members] == list(range(len(enum.members))), enum.name
        lines += indent([f"{enum.name}: {json.dumps([enum.word(member) for member in enum.members])},"])

    lines += ["};", "", "export const layouts: Record<string, Layout> = {"]
    for struct in api.complete_structs():
        fields = [f"{literal(shape | {'offset': field.wasm_offset})},"
                  for field, shape in zip(struct.fields, shapes_of_fields(api, struct))]
        lines += indent([f"{struct.name}: {{ size: {struct.wasm_size}, fields: [", *indent(fields), "] },"])

    lines += ["};", "", "export const methods: Method[] = ["]
    for method in described_methods(api):
        description = describe(api, method)
        arguments = [f"{literal(argument)}," for argument in description.pop("arguments")]
        lines += indent([f'{literal(description).removesuffix("}")}, "arguments": [', *indent(arguments), "]},"])

    return [*lines, "];"]


def write(api: Api) -> list[str]:
    imports = 'import type { IdInput, Layout, Method, UnitInput, WideInput } from "./shapes.js";'
    return [f"// {NOTICE}", "", imports, *types(api), *tables(api)]
