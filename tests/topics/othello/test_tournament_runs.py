import shutil
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO

import pytest
from benchmarks.othello_agents import (
    FIRST_MOVE,
    FOUR_FIFTHS,
    read_standings,
    searching_to,
    write_class,
)
from browser import chromium, open_page  # noqa: F401

from branchmark.cli import main
from branchmark.errors import GraderFault
from branchmark.pool.cache import Cache
from branchmark.pool.packing import Upload, pack_assignment
from branchmark.pool.workers import Failed
from branchmark.topics.othello.tournament.entrants import Entrant
from branchmark.topics.othello.tournament.running import Rules, Tournament
from searchlab import MAX, MIN
from searchlab.games.othello import SQUARES
from searchlab.topics.othello.referee import GAME

HEAD = "def choose_move(game, state, clock):\n    "
MARKUP = "=<img src=x onerror=alert(1)>"
BROKEN = {
    "crashes": HEAD + "raise ValueError('</script><b>Student 009')",
    "hangs": HEAD + "while True: pass",
    "illegal": HEAD + "return 'd4'",
}
# It qualifies, because it can play Black.
BLACK_ONLY = HEAD + "return game.actions(state)[0] if state.turn == 'MAX' else None"


def tournament(export, out, *options, status=0):
    with redirect_stdout(StringIO()) as said, redirect_stderr(StringIO()) as complaint:
        returned = main(["tournament", str(export), "--out", str(out), *options])
    assert returned == status, complaint.getvalue()
    return (complaint if status else said).getvalue()


def games_in(out):
    return [line.split("\t") for line in (out / "games.txt").read_text().splitlines()[1:]]


OPTIONS = ("--openings=1", "--seconds=0.5", "--jobs=1")


@pytest.fixture(scope="module")
def played(course, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tournament")
    deep = searching_to(3, course.assignment("othello").reference)
    write_class(folder / "class", {"deep": deep, MARKUP: FIRST_MOVE, "half": BLACK_ONLY, **BROKEN})
    (folder / "class" / "empty").mkdir()
    (folder / "class" / "empty" / "notes.txt").write_text("No code.")
    tournament(folder / "class", folder / "out", *OPTIONS)
    return folder


@pytest.fixture
def again(played, tmp_path):
    return shutil.copytree(played, tmp_path / "again")


@pytest.mark.exhaustive
def test_broken_agents_are_listed_with_no_point_and_the_rest_finish(played):
    rows = read_standings(played / "out")
    best, *_ = rows.values()
    assert (best["submission"], best["wins"], best["forfeits"]) == ("deep", "4", "0")
    assert (rows["half"]["status"], rows["half"]["forfeits"]) == ("played", "2")
    reasons = {
        "crashes": "ValueError",
        "hangs": "stopped",
        "illegal": "'d4'",
        "empty": "othello.py",
    }
    for name, reason in reasons.items():
        row = rows[name]
        assert (row["status"], row["wins"], row["draws"]) == ("did not qualify", "0", "0")
        assert reason in row["reason"]
        assert float(row["rating"]) < float(rows["half"]["rating"])
    assert f"'{MARKUP}" in [row["name"] for row in rows.values()]


def test_every_transcript_replays_to_its_result(played):
    games = games_in(played / "out")
    assert len({(black, white) for _, black, white, *_ in games}) == len(games) == 6
    for moves, _, white, discs, *forfeit in games:
        state = GAME.parse(moves)
        if white == "half":
            assert (discs, state.turn) == ("64-0", MIN)
            assert forfeit[0].startswith("White forfeited: illegal move. It returned None")
        else:
            assert GAME.utility(state) == 2 * int(discs.partition("-")[0]) - 64


def test_only_missing_and_changed_games_are_played(again):
    export, out = again / "class", again / "out"
    before = {name: (out / name).read_bytes() for name in ("standings.csv", "games.txt")}
    # As an interruption would leave it.
    next(path for path in out.rglob("*.json") if b"d4'" in path.read_bytes()).unlink()
    assert "Played 2 games and reused 18" in tournament(export, out, *OPTIONS)
    assert {name: (out / name).read_bytes() for name in before} == before
    write_class(export, {"half": FIRST_MOVE})
    assert "Played 6 games and reused 14" in tournament(export, out, *OPTIONS)
    assert read_standings(out)["half"]["forfeits"] == "0"


def test_aliases_leave_names_only_in_the_standings(again):
    said = tournament(again / "class", again / "out", *OPTIONS, "--aliases")
    page, games = ((again / "out" / name).read_text() for name in ("report.html", "games.txt"))
    for secret in ("deep", "onerror", "hangs", "Student 009"):
        assert secret not in page + games + said
    alias = read_standings(again / "out")["deep"]["alias"]
    assert alias and alias in page and alias in games


@pytest.mark.exhaustive
def test_the_page_replays_every_game(played, open_page):  # noqa: F811
    visit = open_page(played / "out" / "report.html", width=360)
    page, seen = visit.page, set()
    assert page.locator("#standings .interval").count() == 3
    assert MARKUP in page.inner_text("#standings")
    assert "</script><b>" in page.inner_text("#excluded")
    for match in ("0 1", "2 0", "1 2"):
        page.click(f"[data-match='{match}']")
        for game in "01":
            page.select_option("#game", game)
            page.click("#first")
            page.keyboard.press("ArrowRight")
            assert page.inner_text("#status").startswith("Move 1: Black plays f5")
            page.click("#last")
            moves = "".join(page.locator("#moves button").all_inner_texts())
            board = page.eval_on_selector_all(
                ".square",
                "all => all.map(s => s.querySelector('.black') ? 'X' : s.firstChild ? 'O' : '.')",
            )
            state = GAME.parse(moves)
            assert board == list(map(state.cell, SQUARES))
            assert page.inner_text("#black-discs") == str(state.discs(MAX))
            assert ("forfeited" in page.inner_text("#status")) != GAME.is_end(state)
            seen.add(moves)
    assert seen == {moves for moves, *_ in games_in(played / "out")}
    assert (visit.errors, visit.requests, visit.scrolls_sideways()) == ([], [], False)


def test_a_class_in_which_nobody_qualifies_gets_a_report(tmp_path):
    export = write_class(tmp_path / "class", {"one": BROKEN["illegal"], "two": BROKEN["crashes"]})
    tournament(export, tmp_path / "out", *OPTIONS)
    assert [row["wins"] for row in read_standings(tmp_path / "out").values()] == ["0", "0"]
    assert "No game was played" in (tmp_path / "out" / "report.html").read_text()


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--seconds=0", "--seconds must be more than 0"),
        ("--openings=101", "--openings must be from 1 to 100"),
        ("--assignment=adversarial", "has no agent"),
        ("--jobs=1", "--out needs a folder of its own"),
    ],
)
def test_a_wrong_call_is_refused_in_one_line(tmp_path, option, cause):
    said = tournament(tmp_path, tmp_path / "out", option, status=2)
    assert cause in said and said.count("\n") == 1
    assert not (tmp_path / "out").exists()


def test_a_referees_failure_is_nobodys_forfeit(course, tmp_path):
    class Failing:
        assignment = pack_assignment(course.assignment("othello"))

        def run(self, function, jobs):
            return ((job, Failed("Traceback\nOSError: no space\n")) for job in jobs)

    entrant = Entrant("one", "one", Upload({"othello.py": FIRST_MOVE.encode()}))
    event = Tournament(course.assignment("othello"), Rules(), Failing(), Cache(tmp_path))
    with pytest.raises(GraderFault, match="one against staff:random: OSError: no space"):
        event.run([entrant])
    assert not list(tmp_path.rglob("*.json"))


@pytest.mark.exhaustive
def test_swiss_with_anchors_ranks_deeper_searches_higher(course, tmp_path, open_page):  # noqa: F811
    reference = course.assignment("othello").reference
    sources = {f"depth{depth}": searching_to(depth, reference) for depth in (1, 2, 4)}
    export = write_class(tmp_path / "class", {**sources, "a": FIRST_MOVE, "b": FIRST_MOVE})
    options = ("--seconds=5", "--openings=1", "--jobs=2", "--rounds=2", "--anchor")
    tournament(export, tmp_path / "out", *options)
    rows = read_standings(tmp_path / "out")
    assert [name for name in rows if name in sources] == ["depth4", "depth2", "depth1"]
    staff = [float(row["rating"]) for row in rows.values() if row["status"] == "staff"]
    assert sum(staff) == pytest.approx(4 * 1500, abs=2)
    assert len(games_in(tmp_path / "out")) == 2 * (2 * 2 + 5 * 4 + 6)
    visit = open_page(tmp_path / "out" / "report.html")
    assert visit.page.locator("#cross a").count() == 2 * 2 * 2 + 5 * 4
    assert visit.errors == []


@pytest.mark.exhaustive
def test_nobody_forfeits_on_a_short_clock_with_many_jobs(course, tmp_path):
    sources = {"reference": course.assignment("othello").reference.read_text(), "80": FOUR_FIFTHS}
    export = write_class(tmp_path / "class", sources)
    tournament(export, tmp_path / "out", "--seconds=0.05", "--openings=2", "--jobs=4")
    rows = read_standings(tmp_path / "out").values()
    assert [(row["wins"], row["forfeits"]) for row in rows] == [("4", "0"), ("0", "0")]


@pytest.mark.exhaustive
def test_a_cluster_plays_the_same_games(played, tmp_path):
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with distributed.LocalCluster(n_workers=1, processes=False, **settings) as cluster:
        tournament(played / "class", tmp_path, *OPTIONS, "--scheduler", cluster.scheduler_address)
    assert games_in(tmp_path) == games_in(played / "out")
