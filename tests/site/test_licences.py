import re
from pathlib import Path

from coinche_cli.server.site import site_folder

SOURCES = Path(__file__).parents[2] / "frontend/src"
PACKAGE_IMPORTED = re.compile(r'from "((?:@[\w-]+/)?[\w-]+)[/"]')


def test_each_library_that_the_page_imports_has_its_notice_on_the_site():
    sources = [path for path in SOURCES.rglob("*.ts*") if ".test." not in path.name]
    imported = {name for path in sources for name in PACKAGE_IMPORTED.findall(path.read_text())}
    _, *parts = re.split(r"(?m)^== (\S+) .*==$", (site_folder() / "licences.txt").read_text())
    notices = dict(zip(parts[::2], parts[1::2], strict=True))
    assert notices.keys() >= imported | {"@preact/signals-core", "workbox-core", "@noble/hashes"}
    assert "preact" in imported
    for name, notice in notices.items():
        assert "Copyright" in notice, name
        assert "Permission is hereby granted" in notice, name
