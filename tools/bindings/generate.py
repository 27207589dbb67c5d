#!/usr/bin/env python3
"""Writes each language's raw declarations from the runtime's public headers. It needs clang."""

import argparse
import sys
from pathlib import Path

import for_csharp
import for_csharp_methods
import for_lua
import for_python
import for_typescript
import headers

ROOT = Path(__file__).resolve().parents[2]

OUTPUTS = {
    "runtime/bindings/csharp/Runtime/Declarations.cs": for_csharp.write,
    "runtime/bindings/csharp/Runtime/Declarations.Methods.cs": for_csharp_methods.write,
    "runtime/bindings/js/src/declarations.ts": for_typescript.write,
    "runtime/bindings/lua/ricasso/declarations.lua": for_lua.write,
    "tools/examples/python/declarations.py": for_python.write,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    only_check = parser.parse_args().check

    try:
        api = headers.read(ROOT / "runtime/include")
    except headers.Unbindable as problem:
        sys.exit(f"The public headers cannot be bound: {problem}.")

    stale = []

    for name, write in OUTPUTS.items():
        path = ROOT / name
        text = ("\n".join(write(api)) + "\n").encode()

        if not path.exists() or path.read_bytes() != text:
            stale.append(name)
            if not only_check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text)

    if only_check and stale:
        sys.exit(f"Stale: {', '.join(stale)}\nTo refresh them: tools/bindings/generate.py")


if __name__ == "__main__":
    main()
