"""The browsers that the build targets, and the docs state, have all that the built site uses."""

import re
from pathlib import Path

from coinche_cli.server.site import site_folder

ROOT = Path(__file__).parents[2]
# The first Chrome, Firefox and Safari with each feature that the build leaves as it is.
FEATURES = {
    r"\ddvh": (108, 101, 15.4),
    r":has\(": (105, 121, 15.4),
    r"color-mix\(": (111, 113, 16.2),
    r"@container|\dcq(w|h|i|min)": (105, 110, 16),
    r"light-dark\(": (123, 120, 17.5),
    r"subgrid": (117, 71, 16),
    r"CompressionStream": (80, 113, 16.4),
    r"\(\?<[=!]": (62, 78, 16.4),
    r"AbortSignal\.any": (116, 124, 17.4),
    r"\.to(Sorted|Reversed|Spliced)\(": (110, 115, 16),
    r"(Object|Map)\.groupBy|Promise\.withResolvers": (119, 121, 17.4),
    r"\.checkVisibility\(": (105, 106, 17.4),
}


def versions_in(path, pattern):
    return tuple(map(float, re.search(pattern, (ROOT / path).read_text()).groups()))


def test_the_stated_browsers_have_every_feature_in_use():
    target = versions_in(
        "frontend/vite.config.ts", r'chrome(\d+)", "firefox(\d+)", "safari([\d.]+)'
    )
    stated = versions_in("docs/playing.md", r"Chrome (\d+), Firefox (\d+) and Safari (\d+\.\d+)")
    assert stated == target
    assets = site_folder() / "assets"
    code = "".join(file.read_text() for file in [*assets.glob("*.css"), *assets.glob("*.js")])
    too_new = [
        feature
        for feature, firsts in FEATURES.items()
        if re.search(feature, code) and any(a > b for a, b in zip(firsts, target, strict=True))
    ]
    assert too_new == []
