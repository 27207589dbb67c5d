"""The npm package, installed in a project of its own."""

import base64
import json
import os
import re
import shutil
import threading
import unittest
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from binding_test import INCLUDE, PACKAGES, BindingTest, package
from end_to_end import SOURCE

TSC = SOURCE / ".ci/node_modules/.bin/tsc"


def setUpModule():
    package("native", "js")


def serve(folder):
    """Chromium prints a page once it has loaded. This holds back /wait, and so that, until the page asks for /done."""
    done = threading.Event()

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path == "/done":
                done.set()
            elif self.path == "/wait":
                done.wait(60)
            super().do_GET()

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), lambda *request: Handler(*request, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


class JavaScript(BindingTest):
    def setUp(self):
        super().setUp()
        self.write("package.json", '{"type": "module"}')
        self.command("npm", "install", "--offline", "--no-audit", "--no-fund", *(PACKAGES / "npm").glob("*.tgz"))

    def node(self, program, status=0):
        return self.command("node", self.write("program.js", program), status=status)

    def wasm_of(self, source):
        self.write("module.c", source)
        self.command("clang", "--target=wasm32", "-ffreestanding", "-nostdlib", "-Wl,--no-entry,--export-all",
                     f"-I{INCLUDE}", "module.c", "-o", "module.wasm")
        return (self.folder / "module.wasm").read_bytes()

    def test_the_manuals_program_ends_as_c_does(self):
        self.build_pack()
        self.assertEqual(self.node(self.manual_program("js")).stdout, self.sample_output())

    def test_it_does_in_a_browser_too(self):
        self.build_pack()
        program = self.manual_program("js").replace('import { readFile } from "node:fs/promises";', """
            const readFile = async (name) => (await fetch(name)).arrayBuffer();
            console.log = (line) => document.body.append(`${line}\\n`);""")
        imports = json.dumps({"imports": {"ricasso": "./node_modules/ricasso/dist/index.js"}})
        self.write("page.html", f"""<script type="importmap">{imports}</script>
            <script>new Image().src = "/wait";</script>
            <script type="module">{program} fetch("/done");</script>""")

        with serve(self.folder) as server:
            page = self.command("chromium", "--headless", "--disable-gpu", "--disable-background-networking",
                                "--disable-component-update", *(["--no-sandbox"] if os.geteuid() == 0 else []),
                                "--user-data-dir=profile", "--dump-dom",
                                f"http://127.0.0.1:{server.server_port}/page.html").stdout
            server.shutdown()

        self.assertEqual(re.findall(r"<body>(.*)</body>", page, re.DOTALL), [self.sample_output()])

    def test_it_has_every_function(self):
        program = 'import { runtime } from "ricasso/raw"; console.log(Object.keys(runtime).join(" "));'
        self.assertEqual(sorted(re.findall(r"\bric_\w+", self.node(program).stdout)), self.public_functions())

    def test_layouts_are_those_of_c(self):
        questions = self.layout_questions()
        answers = ", ".join(map(self.layout_expression, questions))
        self.wasm_of(f'#include "ricasso.h"\nint answer(int i) {{ return (int[]){{{answers}}}[i]; }}\n'
                     "void *memcpy(char *to, char *from, size_t n) { while (n--) to[n] = from[n]; return to; }")
        self.node(f"""
            import assert from "node:assert/strict";
            import {{ readFileSync }} from "node:fs";
            import {{ layouts }} from "ricasso/raw";

            const {{ answer }} = (await WebAssembly.instantiate(readFileSync("module.wasm"))).instance.exports;
            const found = Object.values(layouts).flatMap((each) => [each.size, ...each.fields.map((f) => f.offset)]);
            assert.deepEqual(found, Array.from({{ length: {len(questions)} }}, (_, index) => answer(index)));""")

    def test_another_version_is_refused(self):
        other = base64.b64encode(self.wasm_of("int ric_version(void) { return 903; }")).decode()
        self.write("node_modules/ricasso/dist/wasm.js", f'export const wasm = "{other}";')
        self.assertIn("is version 0.9.3 of Ricasso", self.node('import "ricasso";', status=1).stderr)

    def test_the_layer_and_its_types(self):
        self.build_pack("--ids", "ts")
        self.build_edits()
        shutil.copy(SOURCE / "tests/bindings/layer.ts", self.folder)
        self.command(TSC, "--strict", "--target", "es2022", "--module", "nodenext", "--types", "node", "--typeRoots",
                     SOURCE / ".ci/node_modules/@types", "layer.ts")
        self.assertIn("# fail 0", self.command("node", "--test-reporter=tap", "layer.js").stdout)


if __name__ == "__main__":
    unittest.main()
