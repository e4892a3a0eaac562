"""The code in the manual is code that the tests compile. A comment before each block names its source."""

import re
import textwrap
import unittest

from tools import ROOT

BLOCK = re.compile(r"(?:<!-- from (\S+) -->\n)?```(?:c|cpp|cmake|json)\n(.*?)\n```", re.DOTALL)


class Snippets(unittest.TestCase):
    def test_each_snippet_is_a_run_of_lines_in_its_source(self):
        for page in ("README.md", "docs/embedding.md", "docs/extending.md"):
            blocks = BLOCK.findall((ROOT / page).read_text())
            self.assertTrue(blocks, page)
            for source, snippet in blocks:
                with self.subTest(page=page, snippet=snippet):
                    self.assertTrue(source, "it names no source")
                    lines, length = (ROOT / source).read_text().splitlines(), len(snippet.splitlines())
                    runs = [textwrap.dedent("\n".join(lines[i:i + length])) for i in range(len(lines))]
                    self.assertTrue(snippet in runs, f"it differs from {source}")
