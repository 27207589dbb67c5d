"""Which functions become methods of a pack, a world or a unit, and what each of their arguments is for.

It goes by the headers' habits: the thing that is asked comes first, a const pointer is read and any other is written,
and a list is a pointer and then `capacity`. A function that fits none of that is left to the raw declarations.
"""

from dataclasses import dataclass
from typing import Iterator

from api import Api, Function, Type
from shapes import Shape, shape_of

# These take or give memory, which each language's layer owns in its own way.
BY_HAND = {"ric_pack_open", "ric_world_size", "ric_world_init", "ric_world_step", "ric_world_load"}

# Those of fighter.h that are safe on a unit in a world, which looks after its body and its techniques itself.
ON_FIGHTERS = {"ric_wield", "ric_wear", "ric_wears", "ric_take_off", "ric_reach", "ric_state_of_part", "ric_sever",
               "ric_wound_of_part", "ric_set_wound", "ric_regrow", "ric_set_health", "ric_preview_blow"}

# Their error is an answer, and no failure.
QUESTIONS = {"ric_unit_check", "ric_world_check_use"}

# Arguments that may be left out, since the runtime takes 0 as their default.
OPTIONAL = {"effort", "beats", "bonus"}

# A layer supplies these itself.
SELVES = {"ric_pack": "pack", "ric_world": "world", "ric_fighter": "fighter"}


@dataclass
class Argument:
    """Its role is one of SELVES, or "unit" for the one that is asked, or "value", "in", "out", "list" or "capacity"."""

    name: str
    role: str
    type: Type

    @property
    def is_given(self) -> bool:
        return self.role in ("value", "in")

    @property
    def held(self) -> Type:
        return self.type if self.role == "value" else Type(self.type.name)


@dataclass
class Method:
    owner: str  # "pack", "world", "unit", or "library" for one that needs none of them
    name: str
    function: Function
    arguments: list[Argument]

    @property
    def throws(self) -> bool:
        return self.function.result.name == "ric_error" and self.function.name not in QUESTIONS

    @property
    def given(self) -> list[Argument]:
        return [argument for argument in self.arguments if argument.is_given]

    @property
    def written(self) -> Argument | None:
        return next((argument for argument in self.arguments if argument.role in ("out", "list")), None)


def role_of(function: Function, index: int) -> str:
    names = list(function.parameters)
    held = function.parameters[names[index]]

    if held.pointer and held.name in SELVES:
        return SELVES[held.name]
    if index == 1 and function.name.startswith("ric_unit_"):
        return "unit"
    if names[index] == "capacity":
        return "capacity"
    if not held.pointer or held.is_text:
        return "value"
    if held.const:
        return "in"

    return "list" if "capacity" in names[index + 1 : index + 2] else "out"


def is_plain(api: Api, function: Function, argument: Argument) -> bool:
    if argument.role == "fighter":
        return function.name in ON_FIGHTERS
    if argument.role == "list":
        return function.result.name == "uint32_t"
    if argument.role == "in":
        return argument.type.name in api.structs
    if argument.role == "out":
        return argument.name not in ("rng", "set")

    return True


def methods_of(api: Api) -> Iterator[Method]:
    for function in api.functions:
        arguments = [Argument(name, role_of(function, index), held)
                     for index, (name, held) in enumerate(function.parameters.items())]
        roles = {argument.role for argument in arguments}
        owner = next((role for role in ("fighter", "unit", "world", "pack") if role in roles), "library")

        if function.name in BY_HAND or function.result.pointer and not function.result.is_text:
            continue
        if owner == "library" and roles - {"value"}:
            continue

        if all(is_plain(api, function, argument) for argument in arguments):
            owner = "unit" if owner == "fighter" else owner
            yield Method(owner, function.name.removeprefix("ric_").removeprefix(f"{owner}_"), function, arguments)


def describe(api: Api, method: Method) -> Shape:
    """For a layer that reads descriptions as it runs."""
    arguments = [{"role": each.role} | shape_of(api, each.name, each.held) for each in method.arguments]
    description: Shape = {"owner": method.owner, "name": method.name, "call": method.function.name}

    if method.throws:
        description["throws"] = True
    if method.function.result.name != "void":
        description["result"] = shape_of(api, "result", method.function.result)

    return description | {"arguments": arguments}


def described_methods(api: Api) -> Iterator[Method]:
    """In such a layer an event holds its own text, so no method takes one."""
    return (method for method in methods_of(api) if all(each.type.name != "ric_event" for each in method.arguments))
