"""Play in WebKit, which is Safari's engine, and in Firefox. Playwright drives only its own builds."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

FIREFOX, GECKO = shutil.which("firefox") or shutil.which("firefox-esr"), shutil.which("geckodriver")
WEBKIT, XVFB = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
_NOTE_FAULTS = """
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  console.error = (...said) => faults.push(said.join(" "));
"""
# The first of these selectors that is on the page, once the page has settled.
_NEXT = """
  const arriving = [...document.querySelectorAll(".actions, .quiz :is(.world, .options)")];
  if (document.querySelector(".shield, [data-sent]") || arriving.some((each) => each.getAnimations().length))
    return null;
  return arguments[0].map((each) => document.querySelector(each)).find(Boolean) ?? null;
"""
# Where the city that is asked for lies on the screen.
_SPOT = """
  const chart = arguments[0].ownerSVGElement.getBoundingClientRect();
  const {a: scale, e: left, f: top} = arguments[0].transform.baseVal.consolidate().matrix;
  const asked = document.querySelector(".asking h2").textContent;
  const {x, y} = Object.values(catalogue.world.cities).find((city) => asked.includes(city.name));
  return [chart.x + left + x * scale, chart.y + top + y * scale].map(Math.round);
"""
_MOVES = (".actions .main", ".keep .card", ".hand .card.playable", ".seat.askable", ".hand .card:enabled")
_ANSWERS = (".quiz:not(.start) .panel > .main", ".option:enabled")


@pytest.fixture
def webkit(tmp_path):
    if not (WEBKIT and XVFB):
        pytest.skip("needs WebKitWebDriver and Xvfb on PATH: Debian's webkit2gtk-driver and xvfb")
    command = [XVFB, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            (tmp_path / "gtk-3.0").mkdir()
            (tmp_path / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
            own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(tmp_path))
            own |= {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            own |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LANGUAGE": "en"}  # there is no graphics card
            service = webdriver.WebKitGTKService(WEBKIT, env=os.environ | own)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.set_window_size(1024, 768)
                yield driver
        finally:
            screen.terminate()


@pytest.fixture
def firefox():
    if not (FIREFOX and GECKO):
        pytest.skip("needs Firefox and geckodriver on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(GECKO)) as driver:
        yield driver


def press_until(driver, selectors, goal):
    def press(_):
        if reached := driver.find_elements("css selector", goal):
            return reached[0]
        if target := driver.execute_script(_NEXT, selectors):
            target.click()
        return None

    passing = [ElementClickInterceptedException, StaleElementReferenceException]
    return WebDriverWait(driver, 240, 0.05, passing).until(press)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit driver does
@pytest.mark.parametrize("engine", ["webkit", "firefox"])
@pytest.mark.world_deck
def test_a_round_and_a_practice_sitting(request, server, engine):
    driver = request.getfixturevalue(engine)
    driver.get(server.url)

    def follow(link, goal):
        """To another document."""
        assert driver.execute_script("return faults") == []
        press_until(driver, [link], goal)
        driver.execute_script(_NOTE_FAULTS)

    driver.execute_script(_NOTE_FAULTS)
    press_until(driver, [".choices:enabled"], ".sheet option[value=europe]")
    press_until(driver, [".sheet .main"], "body:not(:has(.sheet)) image[href]")
    follow(".game", ".table")
    press_until(driver, [f".table:has(.dock.yours) {each}" for each in _MOVES], ".results .pin")
    assert "win" in driver.find_element("css selector", "h1").text
    follow(".brand", "a[href='/learn']")
    follow("a[href='/learn']", ".quiz.start")
    press_until(driver, [".quiz.start .main"], ".quiz[data-number]")
    land = press_until(driver, _ANSWERS, ".tappable .land")
    WebDriverWait(driver, 240, 0.05).until(lambda _: driver.execute_script(_NEXT, ["body"]))
    pointer = webdriver.ActionChains(driver, duration=0)
    pointer.w3c_actions.pointer_action.move_to_location(*driver.execute_script(_SPOT, land))
    pointer.click().perform()
    assert press_until(driver, [], ".verdict").text == "Right!"
    press_until(driver, _ANSWERS, ".option.right")
    assert "right" in press_until(driver, [".quiz .top .btn"], ".quiz.start h2").text
    assert driver.execute_script("return faults") == []
    assert driver.find_elements("css selector", "[role=alertdialog]") == []
