"""The flags: one sheet of small ones for the cards, and a larger one of each country for questions."""

from base64 import b64decode, b64encode

from playwright.sync_api import sync_playwright

from cosmopolis_app.atlas.areas import CODES, COUNTRIES
from scripts import npm
from scripts.atlas.packing import write_archive
from scripts.atlas.sources import MODULES
from scripts.chromium import launch

_DRAW = """async ([width, height, flags, quality]) => {
  const canvas = Object.assign(document.createElement("canvas"), {width, height});
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  for (const [source, ...box] of flags) {
    const image = Object.assign(new Image(), {src: `data:image/svg+xml;base64,${source}`});
    await image.decode();
    pen.drawImage(image, ...box);
  }
  return canvas.toDataURL("image/webp", quality);
}"""
_SMALL, _LARGE = (48, 32), (320, 240)
_ROUGH, _FINE = 0.68, 0.8  # the sheet is part of a first visit


def write_flags() -> None:
    folder, assets = MODULES / "flag-icons", npm.BUILD.parent / "assets"
    flags = {
        file.stem.upper(): b64encode(
            file.read_bytes().replace(b"<svg ", b'<svg preserveAspectRatio="none" ', 1)
        ).decode()
        for file in sorted((folder / "flags" / "4x3").glob("??.svg"))
        if file.stem.upper() in CODES
    }
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()

        def drawn(*canvas: object) -> bytes:
            return b64decode(page.evaluate(_DRAW, canvas).partition(",")[2])

        # Each lies in the column of its code's first letter and the row of its second.
        sheet = [
            (flag, *((ord(c) - 65) * n for c, n in zip(code, _SMALL, strict=True)), *_SMALL)
            for code, flag in flags.items()
        ]
        (assets / "flags.webp").write_bytes(drawn(26 * _SMALL[0], 26 * _SMALL[1], sheet, _ROUGH))
        write_archive(
            "flags.zip",
            {code: drawn(*_LARGE, [(flags[code], 0, 0, *_LARGE)], _FINE) for code in sorted(COUNTRIES)},
        )
    (assets / "flags-LICENSE.txt").write_bytes((folder / "LICENSE").read_bytes())
