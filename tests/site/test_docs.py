import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_engines_example_runs():
    [example] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.DOTALL
    )
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_links_between_docs_lead_somewhere(doc):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", doc.read_text())
    assert [target for target in targets if not (doc.parent / target).exists()] == []
