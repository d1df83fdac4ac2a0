import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[2] / "scripts/check-tools.sh"


@pytest.mark.parametrize(
    ("present", "named"),
    [([], ["Python", "Node"]), (["python3"], ["Node"]), (["node", "npm"], ["Python"])],
)
def test_the_set_up_names_whichever_tool_is_missing(tmp_path, present, named):
    for name in present:
        target = sys.executable if name == "python3" else shutil.which(name)
        (tmp_path / name).symlink_to(target)
    command = [shutil.which("sh"), CHECK]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode != 0
    assert [line.split()[0] for line in done.stderr.splitlines()] == named
