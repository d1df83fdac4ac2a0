"""Renders the site's PNG icons and link preview from their SVG sources.

Run `python -m scripts.render_artwork` after changing one. The preview is set in Noto Serif.
"""

import base64
import struct
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import Page, sync_playwright

from scripts.chromium import launch

_FRONTEND = Path(__file__).resolve().parent.parent / "frontend"
_PICTURES = (
    ("public/icon.svg", "icon-192.png", 192, 192),
    ("public/icon.svg", "icon-512.png", 512, 512),
    ("artwork/icon-full-bleed.svg", "icon-maskable-512.png", 512, 512),
    ("artwork/icon-full-bleed.svg", "apple-touch-icon.png", 180, 180),
    ("artwork/share.svg", "share.png", 1200, 630),
)
_PALETTE_SIZE = 256
_DRAW = """async ([svg, width, height]) => {
    const image = new Image(width, height);
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await image.decode();
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    const bytes = context.getImageData(0, 0, width, height).data;
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""

Bytes = NDArray[np.uint8]


def draw(page: Page, source: Path, width: int, height: int) -> Bytes:
    """One row of RGBA for each pixel."""
    encoded = page.evaluate(_DRAW, [source.read_text(encoding="utf-8"), width, height])
    return np.frombuffer(base64.b64decode(encoded), np.uint8).reshape(-1, 4)


def quantize(pixels: Bytes) -> tuple[Bytes, Bytes]:
    """A palette and each pixel's place in it. The colour that is worst served joins it next."""
    colours, places, counts = np.unique(pixels, axis=0, return_inverse=True, return_counts=True)
    errors = np.full(len(colours), 1e9)
    nearest = np.zeros(len(colours), np.uint8)
    chosen: list[int] = []
    while len(chosen) < _PALETTE_SIZE and errors.any():
        worst = int(np.argmax(errors * counts))
        distances = ((colours.astype(float) - colours[worst]) ** 2).sum(axis=1)
        nearest[distances < errors] = len(chosen)
        errors = np.minimum(errors, distances)
        chosen.append(worst)
    return colours[chosen], nearest[places.ravel()]


def indexed_png(pixels: Bytes, width: int, height: int) -> bytes:
    """The browser only writes true colour, which is far heavier for flat artwork."""
    palette, indices = quantize(pixels)
    rows = b"".join(b"\0" + row.tobytes() for row in indices.reshape(height, width))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + palette[:, :3].tobytes(),
        b"tRNS" + palette[:, 3].tobytes(),
        b"IDAT" + zlib.compress(rows, 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def main() -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page()
        for source, name, width, height in _PICTURES:
            png = indexed_png(draw(page, _FRONTEND / source, width, height), width, height)
            (_FRONTEND / "public" / name).write_bytes(png)
            print(f"{name}: {len(png):,} bytes")


if __name__ == "__main__":
    main()
