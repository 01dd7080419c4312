"""Finds what would spoil a printed page, in a page that Chromium has open."""

import re
from pathlib import Path

_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def print_faults(page):
    """Labels that overlap, drawings that are cut, and whatever is wider than its sheet."""
    page.emulate_media(media="print")
    return page.evaluate(_FAULTS)


def printed_pages(page):
    """How many pages it takes on A4, and on Letter."""
    pdfs = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs]
