"""No block of the manual goes unrun unawares, and nothing that it points to is gone."""

import re
import unittest

from end_to_end import SOURCE, EndToEndTest
from manual import NOT_RUN, PAGES, RUN_ELSEWHERE, blocks_of, prose_of

BLOCKS = [block for page in PAGES for block in blocks_of(page)]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links_of(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((PAGES[page].parent / (path or page)).resolve(), anchor) for path, anchor in links]


class Blocks(unittest.TestCase):
    def test_some_test_runs_each(self):
        self.assertGreater(len(BLOCKS), 100)
        unrun = [block.place for block in BLOCKS
                 if not (block.is_followed or block.is_excused or (block.page, block.language) in RUN_ELSEWHERE)]
        self.assertEqual(unrun, [], "see 'Writing the manual' in docs/contributing.md")

    def test_the_tests_that_are_named_read_their_pages(self):
        for (page, language), test in RUN_ELSEWHERE.items():
            self.assertTrue(any((block.page, block.language) == (page, language) for block in BLOCKS), page)
            self.assertTrue(page in (SOURCE / "tests" / test).read_text(encoding="utf-8"), f"{test} lacks {page}")

    def test_those_that_are_not_run_name_files_that_exist(self):
        excused = "".join(block.text for block in BLOCKS if block.is_excused)
        paths = re.findall(r"(?<![\w/])(?:tools|tests)/[\w./]+", excused)

        self.assertIn("tools/quickstart", paths)
        self.assertEqual([path for path in paths if not (SOURCE / path).exists()], [])

    def test_each_excuse_is_still_needed(self):
        for page, start in NOT_RUN:
            self.assertTrue(any(block.page == page and block.text.startswith(start) for block in BLOCKS), page)


class References(EndToEndTest):
    def test_each_link_leads_somewhere(self):
        for page in PAGES:
            for path, anchor in links_of(page):
                with self.subTest(page=page, link=f"{path.name}#{anchor}"):
                    self.assertTrue(path.exists())
                    self.assertTrue(not anchor or anchor in anchors_of(path.name))

    def test_the_index_lists_each_page(self):
        self.assertEqual(PAGES.keys() - {path.name for path, _ in links_of("README.md")}, {"README.md"})

    def test_each_command_in_the_prose_takes_its_options(self):
        found = [(page, *one) for page in PAGES for one in re.findall(r"`ricasso (\w+)([^`]*)`", prose_of(page))]
        helps = {name: self.ricasso(name, "--help").stdout for name in {name for _, name, _ in found}}

        self.assertIn("solve", helps)
        for page, name, rest in found:
            for option in re.findall(r"--[a-z-]+", rest):
                self.assertIn(option, helps[name], page)


if __name__ == "__main__":
    unittest.main()
