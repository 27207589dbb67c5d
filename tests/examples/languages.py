"""The examples in other languages build, run, and agree with the ricasso command."""

import json
import subprocess
import sys
import unittest

from end_to_end import SOURCE, EndToEndTest

CONTENT = [SOURCE / "content/core", SOURCE / "tools/examples/bridge.yaml"]
SKIPPED = 77


class Languages(EndToEndTest):
    def example(self, language):
        script = SOURCE / "tools/examples" / language / "run"
        result = subprocess.run([script], cwd=self.folder, capture_output=True, encoding="utf-8", check=False)
        if result.returncode == SKIPPED:
            self.skipTest(result.stderr)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.splitlines()

    def fight(self):
        """What an example should print, and the last beat."""
        played = self.ricasso("run", *CONTENT, "--scene", "bridge", "--seed", 7, "--format", "json")
        events = [json.loads(line) for line in played.stdout.splitlines()]
        hits = ["beat {beat}: {technique} hits the {part} for {damage}".format(**event)
                for event in events if event["event"] == "strike" and event["result"] == "hit"]
        self.assertGreater(len(hits), 3)
        return [*hits, f"outcome: bridge/{events[-1]['outcome']}"], events[-1]["beat"]

    def test_cpp(self):
        lines, beats = self.fight()
        self.assertEqual(self.example("cpp"), [f"this will take {beats} beats", *lines])

    def test_wasm(self):
        self.assertEqual(self.example("wasm"), self.fight()[0])

    def test_python(self):
        odds = json.loads(self.ricasso("odds", *CONTENT, "--stance", "compact", "--attack", "thrust", "--angle",
                                       "frontal", "--defense", "high_guard", "--sample", 10000, "--seed", 7, "--format",
                                       "json").stdout)
        blocked, *parts = self.example("python")
        self.assertEqual(blocked, f"blocked: {odds['blocked']:.2%}")
        self.assertEqual(len(parts), 5)
        for line in parts:
            part = line.split(":")[0]
            self.assertEqual(line, f"{part}: {odds['parts'][part]:.2%} of hits; struck {odds['counts'][part]} times "
                                   "in 10000 blows")


if __name__ == "__main__":
    outcome = unittest.main(exit=False).result
    sys.exit(1 if not outcome.wasSuccessful() else SKIPPED if outcome.skipped else 0)
