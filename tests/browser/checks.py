"""What any page is checked for: axe-core's rules, its layout, and its server's log."""

import re
from pathlib import Path

from scripts.axe import SCRIPT

_LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
# axe only doubts text that has the very colour of its background, which might be hidden on purpose.
_AXE = """async () => {
  const {violations, incomplete} = await axe.run(
    {rules: {"target-size": {enabled: true}}, resultTypes: ["violations", "incomplete"]});
  const unseen = incomplete.flatMap(({nodes}) => nodes)
    .filter(it => it.any.some(check => check.data?.messageKey === "equalRatio"));
  return [...violations, {id: "invisible", nodes: unseen}]
    .flatMap(({id, nodes}) => nodes.map(it => `${id}: ${it.target} ${it.failureSummary}`));
}"""


def settle(page):
    """Until fonts are in, the double-tap shield has gone, and short animations have ended."""
    page.wait_for_function(
        """() => document.fonts.status === "loaded" && !document.querySelector(".shield")
             && document.getAnimations().every(
               each => each.playState !== "running" || each.effect.getComputedTiming().endTime > 2000)"""
    )
    page.evaluate("async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame) }")


def expect_accessible(page):
    expect_sound(page)
    expect_fit(page)


def expect_sound(page):
    """By axe-core's rules alone."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(SCRIPT.read_text(encoding="utf-8") + ";0")
    settle(page)
    found = page.evaluate(_AXE)
    assert not found, "\n".join(found)


def layout_faults(page):
    settle(page)
    return [f"{page.viewport_size['width']} px: {fault}" for fault in page.evaluate(_LAYOUT)]


def expect_fit(page):
    faults = layout_faults(page)
    assert not faults, "\n".join(faults)


def errors_in(log, but=()):
    """Whole entries, with their tracebacks. One that has any of the words in `but` is left out."""
    entries = re.split(r"(?m)^(?=\d{4}-\d\d-\d\d )", log)
    errors = [entry for entry in entries if re.search(r"\b(ERROR|CRITICAL|Traceback)\b", entry)]
    return [error for error in errors if not any(words in error for words in but)]
