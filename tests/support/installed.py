"""The site under its service worker."""

import hashlib


def installed(visit, path="/", **options):
    player = visit(path, service_workers="allow", **options)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    return player


def release_new_version(files):
    page, worker = files / "index.html", files / "sw.js"
    revision = hashlib.sha256(page.read_bytes()).hexdigest()[:16]
    assert revision in worker.read_text()
    page.write_text(page.read_text().replace("<html", "<html data-version='2'"))
    worker.write_text(worker.read_text().replace(revision, "second"))
