"""A small site with the shape of the built one."""

FILES = {
    "index.html": '<meta property="og:image" content="/share.png"><title>Défi</title>'
    '<script type="module" src="/assets/index-a1.js"></script>',
    "regles.html": "<title>Règles</title>",
    "sw.js": "",
    "share.png": "",
    "assets/index-a1.js": 'log("gone.js"); new Worker(new URL("worker-b2.js", import.meta.url))',
    "assets/worker-b2.js": 'locate("python.wasm"); fetch(`/assets/python-c3.wasm`)',
    "assets/python-c3.wasm": "\0asm" + "\0" * 2000,
}


def write_site(folder):
    (folder / "assets").mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder
