"""A small site with the shape of the built one."""

FILES = {
    "index.html": '<meta property="og:image" content="/share.png"><title>Défi</title>'
    '<script type="module" src="/assets/index-a1.js"></script>',
    "regles.html": "<title>Règles</title>",
    "sw.js": "",
    "share.png": "",
    "assets/index-a1.js": "start();" * 300,
    "assets/worker-b2.js": "",
}


def write_site(folder):
    (folder / "assets").mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder
