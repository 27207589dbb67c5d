"""The NuGet package and the folder for Unity, each in a project of its own."""

import os
import shutil
import unittest
import zipfile

from binding_test import LIBRARY, PACKAGES, BindingTest, package
from end_to_end import SOURCE

PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <UseAppHost>false</UseAppHost>
    <UseSharedCompilation>false</UseSharedCompilation>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <AllowUnsafeBlocks>{unsafe}</AllowUnsafeBlocks>
    <RestorePackagesPath>packages</RestorePackagesPath>
  </PropertyGroup>
  <ItemGroup>{reference}</ItemGroup>
</Project>"""
REFERENCE = '<PackageReference Include="Ricasso" Version="*" />'


def setUpModule():
    package("native", "cross", "csharp")


def pascal_case(name):
    return name.removeprefix("ric_").title().replace("_", "")


class CSharp(BindingTest):
    def dotnet(self, *words, status=0):
        return self.command(SOURCE / "tools/bindings/dotnet", *words, status=status)

    def compile(self, program, unsafe=False, reference=REFERENCE, status=0):
        self.write("game.csproj", PROJECT.format(unsafe=unsafe, reference=reference))
        self.write("Program.cs", program)
        return self.dotnet("build", "-c", "Release", "--source", PACKAGES / "nuget", "-o", "out", status=status)

    def run_csharp(self, program, **options):
        self.compile(program, **options)
        return self.dotnet("out/game.dll").stdout

    def test_the_manuals_program_ends_as_c_does_and_another_version_is_refused(self):
        self.build_pack("--ids", "csharp")
        self.assertEqual(self.run_csharp(self.manual_program("csharp")), self.sample_output())

        shutil.copy(self.library_of_another_version() / "libricasso.so",
                    self.folder / "out/runtimes" / LIBRARY.parent.name / "native")
        self.assertIn("is version 0.9.3 of Ricasso", self.dotnet("out/game.dll", status=-6).stderr)

    def test_the_folder_for_unity_does_too(self):
        self.build_pack("--ids", "csharp")
        shutil.copytree(PACKAGES / "unity/Ricasso", self.folder / "Assets")
        self.compile(self.manual_program("csharp"), unsafe=True, reference="")
        shutil.copy(self.folder / "Assets/Plugins" / LIBRARY.parent.name / LIBRARY.name, self.folder / "out")
        self.assertEqual(self.dotnet("out/game.dll").stdout, self.sample_output())

    def test_the_package_has_a_library_for_each_system(self):
        with zipfile.ZipFile(next((PACKAGES / "nuget").glob("*.nupkg"))) as archive:
            names = {os.path.relpath(name) for name in archive.namelist()}
        self.assertLessEqual({"lib/netstandard2.1/Ricasso.dll", "runtimes/win-x64/native/ricasso.dll",
                              "runtimes/osx-arm64/native/libricasso.dylib"}, names)

    def test_it_has_every_function_and_the_layouts_of_c(self):
        def ask(question):
            name, _, field = question.partition(".")
            return f'Console.WriteLine("{question} " + Ask("{pascal_case(name)}", "{pascal_case(field)}"));\n'

        program = "".join(map(ask, self.layout_questions()))
        found = self.run_csharp((SOURCE / "tests/bindings/Layouts.cs").read_text().replace("// Questions", program))
        self.assertEqual(sorted(found.splitlines()), sorted(self.c_layouts() + self.public_functions()))

    def test_the_layer(self):
        self.build_pack("--ids", "csharp")
        self.build_edits()
        self.assertIn("all passed", self.run_csharp((SOURCE / "tests/bindings/Layer.cs").read_text()))


if __name__ == "__main__":
    unittest.main()
