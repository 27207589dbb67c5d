"""The declarations for C#. Every struct is blittable, so a call copies and allocates nothing."""

from xml.sax.saxutils import escape

from api import NOTICE, Api, Comment, Enum, Field, Function, Struct, Type, camel_case, indent, pascal_case

SCALARS = {"void": "void", "bool": "Flag", "char": "byte", "int": "int", "size_t": "nuint", "int8_t": "sbyte",
           "uint8_t": "byte", "int16_t": "short", "uint16_t": "ushort", "int32_t": "int", "uint32_t": "uint",
           "int64_t": "long", "uint64_t": "ulong"}

# The layer has its own of these, which own their memory or copy their text.
WRAPPED = {"ric_pack", "ric_world", "ric_step", "ric_datum", "ric_part_info", "ric_phrase"}

KEYWORDS = {"event"}


def doc(comment: Comment) -> list[str]:
    if len(comment) <= 1:
        return [f"/// <summary>{escape(line)}</summary>" for line in comment]

    return ["/// <summary>", *(f"/// {escape(line)}".rstrip() for line in comment), "/// </summary>"]


def type_name(name: str) -> str:
    return f"Raw{pascal_case(name)}" if name in WRAPPED else pascal_case(name)


def parameter_name(name: str) -> str:
    return f"@{name}" if name in KEYWORDS else camel_case(name)


def spell(api: Api, held: Type) -> str:
    """Of one element, if it is an array."""
    name = api.resolve(held.name)
    return (SCALARS[name] if name in SCALARS else type_name(name)) + ("*" if held.pointer else "")


def block(head: str, body: list[str]) -> list[str]:
    return [head, "{", *indent(body), "}"]


def paragraphs(parts: list[list[str]]) -> list[str]:
    return [line for part in parts for line in ["", *part]][1:]


def declare_enum(enum: Enum) -> list[str]:
    members = [line for member in enum.members
               for line in [*doc(member.comment), f"{pascal_case(enum.word(member))} = {member.value},"]]
    return [*doc(enum.comment), *block(f"public enum {type_name(enum.name)}", members)]


def array_name(api: Api, held: Type) -> str:
    return f"{'Pointer' if held.pointer else spell(api, held)[0].upper() + spell(api, held)[1:]}Array{held.length}"


def declare_array(api: Api, held: Type) -> list[str]:
    """C# has fixed arrays only of numbers, and only for unsafe code."""
    item = "IntPtr" if held.pointer else spell(api, held)
    name = array_name(api, held)
    names = [f"item{index}" for index in range(held.length)]
    storage = [f"private {item} {', '.join(names[start : start + 10])};" for start in range(0, held.length, 10)]

    def access(statement: str) -> list[str]:
        return block(f"fixed ({item}* items = &item0)", [statement.format("items[Arrays.Within(index, Length)]")])

    indexer = block(f"public {item} this[int index]",
                    [*block("get", access("return {};")), *block("set", access("{} = value;"))])
    return block(f"public unsafe struct {name}", paragraphs([[f"public const int Length = {held.length};"], storage,
                                                             indexer]))


def declare_field(api: Api, field: Field) -> list[str]:
    name, stored = pascal_case(field.name), camel_case(field.name)
    held = field.type

    if held.name == "char" and held.length:
        return [f"private fixed byte {stored}[{held.length}];", *doc(field.comment),
                *block(f"public string {name}",
                       block("get", block(f"fixed (byte* letters = {stored})", ["return Texts.Read(letters);"])))]

    if field.enum and held.name not in api.enums:
        enum = type_name(field.enum)
        return [f"private byte {stored};", *doc(field.comment),
                f"public {enum} {name} {{ readonly get => ({enum}){stored}; set => {stored} = (byte)value; }}"]

    spelled = array_name(api, held) if held.length else spell(api, held)
    return [f"private {spelled} {stored};"] if field.private else [*doc(field.comment), f"public {spelled} {name};"]


def declare_struct(api: Api, struct: Struct) -> list[str]:
    fields = [line for field in struct.fields for line in declare_field(api, field)]
    return [*doc(struct.comment), *block(f"public unsafe partial struct {type_name(struct.name)}", fields)]


def declare_function(api: Api, function: Function) -> list[str]:
    def is_bool(held: Type) -> bool:
        return held.name == "bool" and not held.pointer

    parameters = [f"{'[MarshalAs(UnmanagedType.I1)] bool' if is_bool(held) else spell(api, held)} "
                  f"{parameter_name(name)}" for name, held in function.parameters.items()]
    returns = ["[return: MarshalAs(UnmanagedType.I1)]"] if is_bool(function.result) else []
    result = "bool" if returns else spell(api, function.result)
    return [*doc(function.comment), "[DllImport(Name, CallingConvention = CallingConvention.Cdecl)]", *returns,
            f"public static extern {result} {function.name}({', '.join(parameters)});"]


def declare_native(api: Api) -> list[str]:
    parts = [['public const string Name = "ricasso";']]

    for constant in api.constants:
        width = "uint" if constant.value >= 2**31 else "int"
        parts.append([*doc(constant.comment), f"public const {width} {constant.name} = {constant.value};"])

    for formula in api.formulas:
        parameters = ", ".join(f"long {name}" for name in formula.parameters)
        parts.append([*doc(formula.comment),
                      f"public static long {formula.name}({parameters}) => {formula.body.spell()};"])

    parts += [declare_function(api, function) for function in api.functions]
    return [*doc(["The runtime as C has it."]), *block("public static unsafe class Native", paragraphs(parts))]


def file_of(usings: list[str], parts: list[list[str]]) -> list[str]:
    return ["// <auto-generated/>", f"// {NOTICE}", "", "#pragma warning disable CS0169, CS0649 // C fills these in.",
            "", *(f"using {name};" for name in usings), "", *block("namespace Ricasso", paragraphs(parts))]


def write(api: Api) -> list[str]:
    arrays = {array_name(api, field.type): field.type for struct in api.structs.values() for field in struct.fields
              if field.type.length and field.type.name != "char"}

    return file_of(["System", "System.Runtime.InteropServices"],
                   [*map(declare_enum, api.enums.values()), *(declare_array(api, held) for held in arrays.values()),
                    *(declare_struct(api, struct) for struct in api.structs.values()), declare_native(api)])
