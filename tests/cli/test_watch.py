"""--watch comes back from every failure once its cause is mended."""

import mmap
import queue
import subprocess
import threading
import unittest

from end_to_end import RICASSO, EndToEndTest, not_under_wine

GOOD = "grips: {a: {hands: 1}}"
BAD = "grips: {a: {hands: 9}}"


class Watch(EndToEndTest):
    def watch(self, *words):
        process = subprocess.Popen(
            [RICASSO, *words, "--watch"], cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.verdicts = queue.Queue()

        def listen():
            with process.stderr:
                for line in process.stderr:
                    if "Watching" in line:
                        self.verdicts.put(line.split(".")[0])

        threading.Thread(target=listen, daemon=True).start()

    def expect(self, verdict):
        """A change of several steps may be seen half made, which is one more run with the verdict before."""
        while self.verdicts.get(timeout=30) != verdict:
            pass

    @not_under_wine("sight of a link to nothing")
    def test_a_link_to_nothing_comes_and_goes(self):
        self.write("in/a.yaml", GOOD)
        self.watch("check", "in")
        self.expect("Done")
        (self.folder / "in/b.yaml").symlink_to("absent")
        self.expect("Failed")
        (self.folder / "in/b.yaml").unlink()
        self.expect("Done")

    def test_an_input_that_is_missing_or_empty_is_filled(self):
        self.watch("check", "in")
        self.expect("Failed")
        (self.folder / "in").mkdir()
        self.expect("Failed")
        self.write("in/a.yaml", GOOD)
        self.expect("Done")

    def test_a_folder_goes_away_and_comes_back_unchanged(self):
        self.write("in/a.yaml", GOOD)
        self.watch("check", "in")
        self.expect("Done")
        (self.folder / "in").rename(self.folder / "away")
        self.expect("Failed")
        (self.folder / "away").rename(self.folder / "in")
        self.expect("Done")

    def test_an_edit_that_changes_neither_size_nor_time(self):
        with self.write("a.yaml", GOOD).open("r+b") as file, mmap.mmap(file.fileno(), 0) as text:
            text[:] = BAD.encode()
            self.watch("check", "a.yaml")
            self.expect("Failed")
            text[:] = GOOD.encode()
            self.expect("Done")

    def test_what_blocks_an_output_is_taken_away(self):
        self.write("a.yaml", GOOD)
        obstacle = self.write("out", "")
        self.watch("build", "a.yaml", "-o", "out/deeper")
        self.expect("Failed")
        obstacle.unlink()
        self.expect("Done")

    def test_an_output_stops_leading_to_an_input(self):
        link = self.folder / "deps"
        link.symlink_to(self.write("a.yaml", GOOD))
        self.watch("build", "a.yaml", "-o", "out", "--depfile", "deps")
        self.expect("Failed")
        link.unlink()
        self.expect("Done")

    def test_stale_files_are_built_again(self):
        self.write("a.yaml", GOOD)
        self.watch("build", "a.yaml", "-o", "out", "--check")
        self.expect("Failed")
        self.ricasso("build", "a.yaml", "-o", "out")
        self.expect("Done")

    def test_its_own_output_does_not_wake_it(self):
        self.write("in/a.yaml", GOOD)
        self.watch("build", "in", "-o", "in", "--depfile", "in/deps")
        self.assertEqual(self.verdicts.get(timeout=30), "Done")
        self.assertRaises(queue.Empty, self.verdicts.get, timeout=1.5)


if __name__ == "__main__":
    unittest.main()
