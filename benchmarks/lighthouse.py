"""Lighthouse's mobile scores for the home page and a static page."""

import json
import os
import re
import subprocess

from playwright.sync_api import sync_playwright

from harness.local_site import local_site
from scripts.chromium import LOCAL_ONLY, candidates

# The last major version that runs on Node 20.
LIGHTHOUSE = "lighthouse@12.8.2"


def main() -> None:
    with sync_playwright() as playwright:
        environment = {**os.environ, "CHROME_PATH": candidates(playwright)[0]}
    # Lighthouse splits these at spaces, but for those in a quoted value.
    local_only = [re.sub(r"=(.*)", r'="\1"', flag) for flag in LOCAL_ONLY]
    flags = " ".join(["--headless", *local_only, *(["--no-sandbox"] if os.geteuid() == 0 else [])])
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    with local_site() as site:
        for path in ("/", "/regles.html"):
            command = ["npx", "--yes", LIGHTHOUSE, site + path, *options]
            report = json.loads(subprocess.check_output(command, env=environment))
            scores = [f"{name} {c['score'] * 100:.0f}" for name, c in report["categories"].items()]
            print(f"Lighthouse, {path}: {', '.join(scores)}")


if __name__ == "__main__":
    main()
