"""The manual agrees with the tree."""

import re
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:<!-- from (\S+) -->\n)?```(?:c|cpp|cmake|json|html)\n(.*?)\n```", re.DOTALL)


def text_of(file):
    return file.read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def test_each_snippet_is_a_run_of_lines_in_the_source_that_it_names(self):
        for page in ("README.md", "docs/embedding.md", "docs/extending.md", "docs/game-renderer.md", "docs/web.md",
                     "docs/tutorial.md", "docs/recipes.md"):
            blocks = BLOCK.findall(text_of(ROOT / page))
            self.assertTrue(blocks, page)
            for source, snippet in blocks:
                with self.subTest(page=page, snippet=snippet):
                    self.assertTrue(source, "it names no source")
                    lines, length = text_of(ROOT / source).splitlines(), len(snippet.splitlines())
                    runs = [textwrap.dedent("\n".join(lines[i:i + length])) for i in range(len(lines))]
                    self.assertTrue(snippet in runs, f"it differs from {source}")

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https:)([^)#\s]*)#?([^)\s]*)\)", text_of(page)):
                with self.subTest(page=page.name, path=path, anchor=anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors_of(target))

    def test_the_readme_lists_every_page(self):
        self.assertEqual([page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])], [])
