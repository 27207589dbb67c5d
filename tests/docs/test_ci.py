"""The steps in docs/ci.md work in a new project, and catch what the page says they do."""

import re
import unittest

from end_to_end import RICASSO, SOURCE, EndToEndTest

STEPS = re.findall(r"^ *- run: (.*)", (SOURCE / "docs/ci.md").read_text(encoding="utf-8"), re.MULTILINE)


class Steps(EndToEndTest):
    def shell(self, script, status=0):
        variables = f'PATH="{RICASSO.parent}:$PATH" SEEDS=1..10 RUNNER_TEMP=../temp GITHUB_STEP_SUMMARY=../summary.md'
        self.command("sh", "-ec", f"export {variables}; cd game; {script}", status=status)

    def commit(self):
        self.shell("git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm edit")

    def test_each_step_passes_and_a_removal_fails(self):
        self.ricasso("init", "game")
        spare = self.write("game/content/spare.yaml", "weapons: {club: {extends: knife}}")
        self.shell("git init -q")
        self.commit()
        self.shell("ricasso build content -o generated --name game")
        self.commit()

        self.assertEqual(len(STEPS), 6)
        for step in STEPS:
            self.shell(step)

        spare.unlink()
        for step in STEPS:
            if "--check" in step or "--fail-on" in step:
                self.shell(step, status=1)
        self.assertIn("weapon `club`", (self.folder / "summary.md").read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
