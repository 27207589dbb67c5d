"""The declarations for Python's ctypes."""

from api import NOTICE, Api, Type, indent, line_comment, pascal_case


def spell(api: Api, held: Type) -> str:
    name = api.resolve(held.name)

    if held.is_text:
        spelled = "ctypes.c_char_p"
    elif held.pointer and (name == "void" or name in api.structs and not api.structs[name].fields):
        spelled = "ctypes.c_void_p"
    elif held.pointer:
        spelled = f"ctypes.POINTER({spell(api, Type(name))})"
    elif name in api.structs:
        spelled = pascal_case(name)
    elif name in api.enums:
        spelled = "ctypes.c_int"
    elif name == "void":
        spelled = "None"
    else:
        spelled = f"ctypes.c_{name if name == 'size_t' else name.removesuffix('_t')}"

    return f"{spelled} * {held.length}" if held.length else spelled


LOAD = '''
def load(path: str) -> ctypes.CDLL:
    """Opens the shared library, checks its version, and gives each function its types."""
    library = ctypes.CDLL(path)
    if library.ric_version() != RIC_VERSION:
        raise OSError(f"{path} is version {library.ric_version()} of Ricasso, and this binding is for {RIC_VERSION}")

    for name, (result, *parameters) in FUNCTIONS.items():
        function = getattr(library, name)
        function.restype = result
        function.argtypes = parameters

    return library'''


def write(api: Api) -> list[str]:
    lines = [f'"""{NOTICE}"""', "", "import ctypes", "from typing import Any"]

    for group in [api.constants, *(enum.members for enum in api.enums.values())]:
        lines.append("")
        for constant in group:
            lines += [*line_comment("#", constant.comment), f"{constant.name} = {constant.value}"]

    for formula in api.formulas:
        parameters = ", ".join(f"{name}: int" for name in formula.parameters)
        lines += ["", "", *line_comment("#", formula.comment), f"def {formula.name}({parameters}) -> int:",
                  f"    return {formula.body.spell('({} // {})')}"]

    # The classes come before any fields, since a struct may point to a later one.
    for struct in api.complete_structs():
        lines += ["", "", *line_comment("#", struct.comment), f"class {pascal_case(struct.name)}(ctypes.Structure):",
                  "    pass"]

    for struct in api.complete_structs():
        lines += ["", "", f"{pascal_case(struct.name)}._fields_ = ["]
        for field in struct.fields:
            lines += indent([*line_comment("#", field.comment), f'("{field.name}", {spell(api, field.type)}),'])
        lines.append("]")

    lines += ["", "# The result, and then the parameters.", "FUNCTIONS: dict[str, list[Any]] = {"]
    for function in api.functions:
        types = ", ".join(spell(api, held) for held in [function.result, *function.parameters.values()])
        lines += indent([*line_comment("#", function.comment), f'"{function.name}": [{types}],'])

    return [*lines, "}", "", LOAD]
