"""Draws assets/icon.svg at the sizes that home screens ask for: `python -m scripts.draw_icons`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.chromium import launch

ASSETS = Path(__file__).parents[1] / "assets"

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(f'<body style="margin:0;background:#1d363d">{(ASSETS / "icon.svg").read_text()}')
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ASSETS / f"icon-{size}.png")
