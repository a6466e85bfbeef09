"""A round in Firefox. Playwright can't drive a stock one, so this needs selenium and geckodriver."""

import shutil

import pytest

webdriver = pytest.importorskip("selenium.webdriver")
FIREFOX, DRIVER = shutil.which("firefox") or shutil.which("firefox-esr"), shutil.which("geckodriver")
# What to press next, the most urgent first.
_NEXT = """
  if (document.querySelector(".shield, [data-sent]")
    || document.querySelector(".actions")?.getAnimations().length) return null;
  if (!document.querySelector(".dock.yours")) return null;
  return [".actions .main", ".keep .card", ".hand .card.playable", ".seat.askable", ".hand .card:enabled"]
    .map(each => document.querySelector(each)).find(Boolean) ?? null;
"""


@pytest.mark.skipif(not (FIREFOX and DRIVER), reason="needs Firefox and geckodriver on PATH")
def test_a_round_in_firefox(server, tmp_path):
    from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
    from selenium.webdriver.support.wait import WebDriverWait

    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("--headless")

    def play(firefox):
        if target := firefox.execute_script(_NEXT):
            target.click()
        if len(firefox.find_elements("css selector", ".table .pin")) > 12:
            firefox.save_screenshot(tmp_path / "table.png")
        return firefox.find_elements("css selector", ".results .pin")

    with webdriver.Firefox(options, webdriver.FirefoxService(DRIVER)) as firefox:
        patience = WebDriverWait(
            firefox, 180, 0.1, [ElementClickInterceptedException, StaleElementReferenceException]
        )
        firefox.get(server.url)
        patience.until(lambda _: firefox.find_element("css selector", ".game")).click()
        patience.until(play)
        assert "win" in firefox.find_element("css selector", "h1").text
