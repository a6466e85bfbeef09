from pathlib import Path

from playwright.sync_api import expect

from scripts.autoplay import button, hand, play_until

TRANSLATE = f"() => {{ {Path(__file__).with_name('translate.js').read_text('utf-8')} }}"


def test_the_reading_pages_can_be_translated_and_lead_to_a_game_that_translate_leaves_alone(person, server):
    page = person(f"{server.url}/about")
    expect(page.locator("h1")).to_be_visible()
    page.evaluate(TRANSLATE)
    expect(page.locator("h1 > font")).to_have_text("About Cosmopolis")
    page.get_by_role("link", name="Cosmopolis", exact=True).click()
    button(page, "Menu").click()
    page.locator("a[href='/rules/fish']").first.click()
    expect(page.locator("h1")).to_have_text("Cosmople-Fish")
    page.evaluate(TRANSLATE)
    expect(page.locator("h1 > font")).to_have_text("Cosmople-Fish")
    button(page, "Language").click()
    button(page, "Close").click()
    page.get_by_role("link", name="Region Rummy").click()
    expect(page.locator("h1 > font")).to_have_text("Region Rummy")
    page.go_back()
    expect(page.locator("h1 > font")).to_have_text("Cosmople-Fish")
    button(page, "Play a real game").click()
    expect(hand(page).first).to_be_visible()
    play_until([page], page.locator(".keep, .results").count)
    expect(page.locator("font:not(.ghost *)")).to_have_count(0)
