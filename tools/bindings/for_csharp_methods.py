"""The methods of C#'s Pack, World and Unit that only pass their arguments on, and the copies of what has text in it."""

from api import Api, Struct, Type, pascal_case
from for_csharp import WRAPPED, block, doc, file_of, paragraphs, parameter_name, spell
from methods import OPTIONAL, Argument, Method, methods_of

OWNERS = {"library": "static unsafe partial class Library", "pack": "sealed unsafe partial class Pack",
          "world": "sealed unsafe partial class World", "unit": "readonly unsafe partial struct Unit"}
SUPPLIED = {"pack": "PackPointer", "world": "WorldPointer", "unit": "Number", "fighter": "FighterPointer"}

# The layer writes this one, since a unit may come from another world.
BY_HAND = {"ric_world_add_unit"}


def spell_safely(api: Api, held: Type) -> str:
    if held.is_text:
        return "string"
    if held.name in WRAPPED:
        return pascal_case(held.name)

    return {"bool": "bool", "size_t": "long"}.get(held.name, spell(api, held))


def make_safe(held: Type, expression: str) -> str:
    if held.is_text:
        return f"Texts.Read({expression})"
    if held.name in WRAPPED:
        return f"new {pascal_case(held.name)}({expression})"

    return f"(long){expression}" if held.name == "size_t" else expression


def declare_copy(api: Api, struct: Struct) -> list[str]:
    name = pascal_case(struct.name)
    members, copies = [], []

    for field in struct.fields:
        held = "string" if field.type.name == "char" else spell_safely(api, field.type)
        members += [*doc(field.comment), f"public {held} {pascal_case(field.name)} {{ get; }}"]
        copies.append(f"{pascal_case(field.name)} = {make_safe(field.type, f'raw.{pascal_case(field.name)}')};")

    body = paragraphs([members, block(f"internal {name}(Raw{name} raw)", copies)])
    return [*doc(struct.comment), *block(f"public readonly unsafe struct {name}", body)]


def pass_on(argument: Argument) -> str:
    name = parameter_name(argument.name)

    if argument.role in SUPPLIED:
        return SUPPLIED[argument.role]
    if argument.role == "list" or argument.type.is_text:
        return "pinned"

    return {"value": name, "capacity": "(uint)into.Length", "in": f"&{name}", "out": "&written"}[argument.role]


def body_of(api: Api, method: Method) -> tuple[str, list[str]]:
    """The type of its result, and its statements."""
    result, written = method.function.result, method.written
    call = f"Native.{method.function.name}({', '.join(map(pass_on, method.arguments))})"
    keep = [] if method.owner == "library" else ["KeepAlive();"]
    before = [f"{spell(api, written.held)} written;"] if written and written.role == "out" else []

    if result.name == "void" or method.throws:
        statements = [*before, f"RicassoException.Check({call});" if method.throws else f"{call};", *keep]
        return (spell(api, written.held), [*statements, "return written;"]) if written else ("void", statements)

    statements = [*before, f"var result = {make_safe(result, call)};", *keep]

    if written and written.role == "list":
        return "int", [*statements, "return (int)result;"]
    if written:
        held = f"{spell(api, written.held)}?"
        return held, [*statements, f"return result ? written : ({held})null;"]

    return spell_safely(api, result), [*statements, "return result;"]


def declare_method(api: Api, method: Method) -> list[list[str]]:
    name = pascal_case(method.name)
    access = "public static" if method.owner == "library" else "public"
    parameters = [f"{spell_safely(api, each.held)} {parameter_name(each.name)}{' = 0' if each.name in OPTIONAL else ''}"
                  for each in method.given]
    result, statements = body_of(api, method)

    for each in method.given:
        if each.type.is_text:
            statements = block(f"fixed (byte* pinned = Texts.Write({parameter_name(each.name)}))", statements)

    if not method.written or method.written.role != "list":
        head = f"{access} {result} {name}({', '.join(parameters)})"
        return [[*doc(method.function.comment), *block(head, statements)]]

    item = spell(api, method.written.held)
    names = [parameter_name(each.name) for each in method.given]
    into_span = block(f"{access} int {name}({', '.join([*parameters, f'Span<{item}> into'])})",
                      block(f"fixed ({item}* pinned = into)", statements))
    as_array = block(f"{access} {item}[] {name}({', '.join(parameters)})",
                     [f"var all = new {item}[{name}({', '.join([*names, f'Span<{item}>.Empty'])})];",
                      f"{name}({', '.join([*names, 'all'])});", "return all;"])
    return [[*doc(method.function.comment), *as_array],
            [*doc(["The same with no allocation: it gives the full length, and writes what fits."]), *into_span]]


def write(api: Api) -> list[str]:
    methods = [method for method in methods_of(api) if method.function.name not in BY_HAND]
    copied = sorted({method.function.result.name for method in methods} & WRAPPED)
    parts = [declare_copy(api, api.structs[name]) for name in copied]

    for owner, head in OWNERS.items():
        members = [part for method in methods if method.owner == owner for part in declare_method(api, method)]
        parts.append(block(f"public {head}", paragraphs(members)))

    return file_of(["System"], parts)
