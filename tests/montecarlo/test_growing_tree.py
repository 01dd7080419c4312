"""The viewer's picture of a search."""

import pytest
from browser import chromium, open_page  # noqa: F401
from support import run_check, sample, unpack_kit

pytestmark = pytest.mark.exhaustive

SHOWN = "#stage g[data-name]:not(.unborn)"


def page_of(montecarlo, name, folder, open_page):  # noqa: F811
    kit = unpack_kit(montecarlo, folder)
    sample(montecarlo, name).write(kit)
    assert run_check(kit, "--show", "3.1", "--case", "3").returncode == 0
    return open_page(kit / "search.html")


def test_the_tree_grows_to_the_visits_and_mean_of_the_answer(
    montecarlo, tmp_path, open_page  # noqa: F811
):
    visit = page_of(montecarlo, "parent_pointers", tmp_path, open_page)
    page = visit.page
    page.keyboard.press("Home")
    assert page.locator(SHOWN).count() == 1
    page.keyboard.press("End")
    assert page.locator(SHOWN).count() == 21
    assert page.text_content('#stage [data-name="start"] .note') == "20 visits"
    value = float(page.text_content("#caption").partition("(")[2].partition(",")[0])
    assert float(page.text_content("#stage .focus .value")) == pytest.approx(value, abs=0.0051)
    assert visit.errors == []


def test_it_opens_on_the_choice_that_ucb1_forbids(montecarlo, tmp_path, open_page):  # noqa: F811
    page = page_of(montecarlo, "opponent_helps", tmp_path, open_page).page
    assert page.locator("#stage .growth-wrong").count() == 1
    assert page.locator("#stage .growth-due").count() >= 1
    assert "For MIN" in page.inner_text("#extra")
