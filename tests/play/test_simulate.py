"""The simulate command, checked against the events that `run` prints for the same seeds."""

import json
import os
import pty
import select
import shutil
import subprocess
import unittest
from collections import Counter

from end_to_end import RICASSO, SOURCE, EndToEndTest

YARD = SOURCE / "tests/play/yard.yaml"


def flatten(counts, path=()):
    flat: Counter[tuple[str, ...]] = Counter()

    for name, inner in counts.items():
        flat += flatten(inner, (*path, name)) if isinstance(inner, dict) else Counter({(*path, name): inner})

    return flat


def count_event(counts, event):
    if event["event"] == "outcome":
        counts.update([("runs",), ("outcomes", event["outcome"]), ("beats", str(event["beat"]))])

    if measure := {"technique": "uses", "fail": "failed", "interrupt": "interrupted"}.get(event["event"]):
        counts["techniques", event["technique"], measure] += 1

    if event["event"] == "spawn":
        counts.update([("units", event["unit"], "appeared"), ("units", event["unit"], "survived")])

    if event["event"] == "strike" and event["result"] == "hit":
        dealer, taker = ("units", event["unit"]), ("units", event["target"])
        counts.update({(*dealer, "damage_dealt"): event["damage"], (*dealer, "kills"): event["felled"]})
        counts.update({(*taker, "damage_taken"): event["damage"], (*taker, "survived"): -event["felled"]})

    if event["event"] == "strike":
        rows = [("techniques", event["technique"]), ("arcs", event["arc"])]
        counts.update((*row, "strikes") for row in rows)

        for row in [*rows, ("parts", "dummy", event["part"])] if event["result"] == "hit" else []:
            counts.update({(*row, "hits"): 1, (*row, "damage"): event["damage"], (*row, "kills"): event["felled"]})


class Simulate(EndToEndTest):
    def simulate(self, seeds, *words, scene="duel"):
        result = self.ricasso("simulate", YARD, "--scene", scene, "--seeds", seeds, "--format", "json", *words)
        return json.loads(result.stdout)

    def events(self, seed):
        output = self.ricasso("run", YARD, "--scene", "duel", "--seed", seed, "--format", "json").stdout
        return [json.loads(line) for line in output.splitlines()]

    def test_the_counts_are_those_of_the_runs(self):
        counts: Counter[tuple[str, ...]] = Counter()

        for seed in range(3, 23):
            for event in self.events(seed):
                count_event(counts, event)

        self.assertEqual(flatten(self.simulate("3..22")["counts"]), +counts)

    def test_any_number_of_jobs_gives_the_same(self):
        results = [self.simulate("1..3001", "--jobs", jobs) for jobs in (1, 2, 7, 64)]
        self.assertEqual(results, [results[0]] * 4)
        self.assertEqual(results[0]["counts"]["runs"], 3001)

    def test_ranges_add_up(self):
        parts = [flatten(self.simulate(seeds)["counts"]) for seeds in ("1..1", "2..300", "301..1000")]
        self.assertEqual(sum(parts, Counter()), flatten(self.simulate("1..1000")["counts"]))

    def test_each_seed_replays_its_outcome(self):
        outcomes = self.simulate("50..99")["outcomes"]
        self.assertEqual(len(outcomes), 2)

        for name, found in outcomes.items():
            self.assertEqual(self.events(found["seed"])[-1]["outcome"], name)

    def test_the_interval_is_wilsons(self):
        """Its ends are the two rates from which what was seen lies 1.96 standard errors away."""
        found = self.simulate("1..40")["outcomes"]["red_wins"]
        low, high = found["interval"]
        self.assertLess(low, high)

        for end in (low, high):
            self.assertAlmostEqual(abs(found["rate"] - end) / (end * (1 - end) / 40) ** 0.5, 1.96, places=3)

    def test_runs_with_no_outcome(self):
        found = self.simulate("1..10", "--beats", 2)
        self.assertEqual(found["counts"]["no_outcome"], {"next_scene": 0, "timeout": 10, "error": 0})
        self.assertEqual(found["outcomes"]["red_wins"]["interval"][0], 0)
        self.assertNotIn("seed", found["outcomes"]["red_wins"])

    def test_a_kill_needs_no_blow(self):
        self.assertEqual(self.simulate("1..10", scene="cursed")["counts"]["kills_by_effects"], 10)

    def test_a_scene_that_stops_is_a_failure(self):
        inputs = [SOURCE / "tests/world/cases" / name for name in ("base.yaml", "endless-chain.yaml")]
        result = self.ricasso("simulate", *inputs, "--scene", "case", "--seeds", "4..6", status=1)
        self.assertIn("in 3 of the runs, first with seed 4", result.stderr)

    def test_the_text(self):
        result = self.ricasso("simulate", YARD, "--scene", "cursed", "--seeds", "1..10")
        self.assertRegex(result.stdout, r"red_wins +victory +10 +100.0% +72.2 to 100.0% +1\n")
        self.assertIn("Beats: mean 2.0, shortest 2, median 2, 90% within 2, longest 2\n", result.stdout)
        self.assertRegex(result.stdout, r"bleed +2.00 ")
        self.assertEqual(result.stderr, "")

    def test_seeds(self):
        last = 2**64 - 1
        self.assertEqual(self.simulate(f"{last - 1}..{last}")["counts"]["runs"], 2)

        for seeds in ("5", "5..", "..5", "5..4", "1...5", "1..-5", "1..5x", f"1..{last + 1}", f"0..{last}"):
            result = self.ricasso("simulate", YARD, "--scene", "duel", "--seeds", seeds, status=2)
            self.assertIn("--seeds", result.stderr)

    def test_a_terminal_shows_progress(self):
        reader, writer = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        words = [str(RICASSO), "simulate", str(YARD), "--scene", "duel", "--seeds", "1..1000000000"]

        with subprocess.Popen(words, stderr=writer) as process:
            shown = os.read(reader, 100) if select.select([reader], [], [], 60)[0] else b""
            process.kill()

        self.assertRegex(shown, rb"^\r\x1b\[K\d+ of 1000000000 runs")

    @unittest.skipUnless(shutil.which("time"), "GNU time is not installed")
    def test_memory_does_not_grow_with_the_seeds(self):
        def peak_kilobytes(seeds):
            words = [RICASSO, "simulate", YARD, "--scene", "duel", "--seeds", seeds, "--jobs", 2]
            return int(self.command("time", "-f", "%M", *words).stderr)

        self.assertLess(peak_kilobytes("1..100000") - peak_kilobytes("1..1000"), 600)


if __name__ == "__main__":
    unittest.main()
