"""Uses docs/index.html in Chromium, by keyboard: page.py [SCREENSHOT.png]"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

PAGE = (Path(__file__).resolve().parent.parent / "docs/index.html").as_uri()

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium") or shutil.which("google-chrome"))
    page = browser.new_page(viewport={"width": 1100, "height": 1000})
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    verdict = page.locator("#computer_20251124 .verdict")

    page.goto(PAGE)
    for typed in ["Claude Opus 5.5", "Claude API"]:
        page.keyboard.press("Tab")
        page.keyboard.type(typed)
    expect(verdict).to_contain_text("✗ No")
    page.select_option("#platform", "bedrock")
    expect(verdict).to_contain_text("✓ Yes")
    expect(verdict).to_contain_text("Send computer-use-2025-11-24.")

    page.keyboard.press("Tab")
    page.keyboard.type("enable_zoom")
    expect(verdict).to_be_visible()
    expect(page.locator("#bash_20250124")).to_be_hidden()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("article:target dl")).to_be_visible()

    # A link in the lineage leads to an entry that the filter had hidden, and the address keeps the choice.
    page.click("#computer_20251124 dl a[href='#computer_20250124']")
    page.reload()
    expect(page.locator("#computer_20250124 dl")).to_be_visible()
    expect(page.locator("#platform")).to_have_value("bedrock")
    page.fill("#filter", "no such thing")
    expect(page.locator("#summary")).to_contain_text("No version matches")

    assert not errors, errors
    assert all(url.startswith(PAGE) for url in requests), requests
    if len(sys.argv) > 1:
        page.goto(f"{PAGE}?model=claude-opus-5&platform=anthropic#web_fetch_20250910")
        page.screenshot(path=sys.argv[1])
    print("the page works")
