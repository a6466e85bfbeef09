"""Draws assets/land.svg into assets/land.webp: `python -m scripts.draw_map`.

Every card has a window on the map, and a slow laptop cannot redraw that many coastlines at each move.
"""

from base64 import b64decode, b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.chromium import launch

ASSETS = Path(__file__).parents[1] / "assets"
_DRAW = """async source => {
  const image = Object.assign(new Image(), {src: source});
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {width: 2000, height: 974});
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#a9cbc9";  // --sea
  pen.fillRect(0, 0, 2000, 974);
  pen.drawImage(image, 0, 0, 2000, 973.5);
  return canvas.toDataURL("image/webp", 0.8);
}"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        source = "data:image/svg+xml;base64," + b64encode((ASSETS / "land.svg").read_bytes()).decode()
        drawn = launch(playwright).new_page().evaluate(_DRAW, source)
    (ASSETS / "land.webp").write_bytes(b64decode(drawn.partition(",")[2]))
