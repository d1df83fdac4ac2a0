import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["architecture.md", "bots.md", "coach.md"])
def test_a_python_example_runs(name):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / name).read_text(), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_links_between_docs_lead_somewhere(doc):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", doc.read_text()):
        target = doc.parent / name if name else doc
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
