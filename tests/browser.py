"""Opens a page that Branchmark wrote in headless Chromium.

    from browser import chromium, open_page  # noqa: F401

    def test_the_page(open_page, tmp_path):
        visit = open_page(tmp_path / "report.html", width=390)
        visit.page.click("text=Next")  # a playwright Page
        assert visit.errors == [] and visit.requests == []

Outside pytest, for a screenshot: `with launched() as browser: visit(browser, path).page`.
"""

import shutil
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import pytest

PROGRAMS = ("chromium", "chromium-browser")
OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-pings",
)
PATIENCE_MS = 120_000


@dataclass
class Visit:
    """An open page, its console errors and dialogs, and whatever else it tried to load."""

    page: object
    errors: list = field(default_factory=list)
    requests: list = field(default_factory=list)

    def scrolls_sideways(self):
        return self.page.evaluate(
            "document.documentElement.scrollWidth > document.documentElement.clientWidth"
        )


@contextmanager
def launched():
    """The system's Chromium. Skips the running test if it or playwright is absent."""
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        pytest.skip("chromium is not on PATH (on Debian: apt-get install chromium)")
    api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


def visit(browser, path, width=1280, height=800, **page_options):
    """Open a file. Any other request is recorded and refused."""
    address = Path(path).resolve().as_uri()
    page = browser.new_page(viewport={"width": width, "height": height}, **page_options)
    page.set_default_timeout(PATIENCE_MS)
    opened = Visit(page)

    def filter_request(route):
        if route.request.url == address:
            route.continue_()
        else:
            opened.requests.append(route.request.url)
            route.abort()

    def note_message(message):
        if message.type == "error":
            opened.errors.append(message.text)

    def note_dialog(dialog):
        opened.errors.append(f"dialog: {dialog.message}")
        dialog.dismiss()

    page.route("**/*", filter_request)
    page.on("console", note_message)
    page.on("pageerror", lambda error: opened.errors.append(str(error)))
    page.on("dialog", note_dialog)
    page.goto(address)
    return opened


# Playwright keeps an event loop running while it is open, so it is closed after each module.
@pytest.fixture(scope="module")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture
def open_page(chromium):
    """A function like `visit`, whose pages are closed when the test ends."""
    visits = []

    def opener(path, **options):
        visits.append(visit(chromium, path, **options))
        return visits[-1]

    yield opener
    for opened in visits:
        opened.page.close()
