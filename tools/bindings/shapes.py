"""How a value crosses into a language with no types of C's: what a field, an argument or a result becomes there."""

from typing import Any

from api import Api, Struct, Type

Shape = dict[str, Any]

# The headers name an id after its kind, so these can be given as text.
KINDS = {name: name for name in ("area", "armor", "attribute", "behavior", "body", "counter", "creature", "damage_type",
                                 "formation", "grip", "pairing", "scene", "stance", "state", "status", "team",
                                 "technique", "terrain", "weapon")} | {"name": "unit_name", "footwork": "technique"}

# Other unsigned 64-bit numbers are hashes, keys and seeds, which a double would spoil.
WIDE_AMOUNTS = {"damage"}


def form_of(api: Api, name: str, held: Type, enum: str) -> str:
    scalar = api.resolve(held.name)

    if held.name == "char":
        return "text" if held.pointer else "letters"
    if held.pointer:
        return "pointer"
    if enum or held.name in api.enums:
        return "enum"
    if held.name in api.structs:
        return "struct"
    if held.name in ("ric_chance", "ric_unit", "bool"):
        return held.name.removeprefix("ric_")

    return "wide" if scalar == "uint64_t" and name not in WIDE_AMOUNTS else "integer"


def shape_of(api: Api, name: str, held: Type, enum: str = "") -> Shape:
    """`type` is the struct, or the scalar that it is stored as."""
    shape: Shape = {"name": name, "form": form_of(api, name, held, enum)}
    shape["type"] = "int" if held.name in api.enums else api.resolve(held.name)

    if shape["form"] == "enum":
        shape["enum"] = enum or held.name
    if held.name == "ric_id" and name in KINDS:
        shape["kind"] = KINDS[name]
    if held.length:
        shape["length"] = held.length

    return shape


def shapes_of_fields(api: Api, struct: Struct) -> list[Shape]:
    """Only so much of the array `blows` is written as `blow_count` says."""
    names = {field.name for field in struct.fields}
    shapes = []

    for field in struct.fields:
        shape = shape_of(api, field.name, field.type, field.enum)
        counter = f"{field.name.removesuffix('s')}_count"

        if field.type.length and counter in names:
            shape["count"] = counter
        if field.private:
            shape["private"] = True

        shapes.append(shape)

    return shapes
