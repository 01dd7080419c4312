import zipfile

import pytest
from support import edit, run_check, unpack_kit

from branchmark.cli import main
from branchmark.course import load_course
from branchmark.grading import grade


@pytest.fixture
def run(own_course):
    return lambda *arguments: main([*map(str, arguments), "--course", str(own_course)])


@pytest.fixture
def counting(run, own_course):
    assert run("new", "counting") == 0
    return own_course / "assignments" / "counting"


def test_each_copy_has_every_assignment_and_its_own_seed(tmp_path, course):
    assert main(["init", str(tmp_path / "a")]) == main(["init", str(tmp_path / "b")]) == 0
    one, other = load_course(tmp_path / "a"), load_course(tmp_path / "b")
    assert one.ids() == course.ids()
    assert len({one.settings.seed, other.settings.seed, course.settings.seed}) == 3


def test_init_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["init", str(tmp_path)]) == 2
    assert "not an empty folder" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize("id", ["adversarial", "random", "two-words", "class", "../up", "check"])
def test_new_refuses_an_id_that_cannot_work(run, own_course, id):
    before = sorted(own_course.rglob("*"))
    assert run("new", id) == 2
    assert sorted(own_course.rglob("*")) == before


def test_a_new_assignment_passes_the_audit_and_kills_its_mutants(run, counting, capsys):
    assert run("audit", "counting", "--jobs", 1) == 0
    assert run("audit", "counting", "--mutants", "--jobs", 1) == 0
    assert "4 of 4 mutants lose points" in capsys.readouterr().out


@pytest.mark.exhaustive
def test_a_surviving_mutant_fails_the_audit_until_it_has_a_reason(
    run, counting, own_course, capsys
):
    edit(
        own_course / "reference/counting.py", "    return", "    depth = max(depth, 0)\n    return"
    )
    assert run("audit", "counting", "--mutants", "--jobs", 1) == 1
    assert "+ depth = max(depth, -1)\n  UNEXPLAINED" in capsys.readouterr().out
    (counting / "survivors.toml").write_text(
        '[[survivors]]\nwithin = "tree_size"\nlines = ["depth = max(depth, -1)"]\nreason = "Same."'
    )
    assert run("audit", "counting", "--mutants", "--jobs", 1) == 0


def test_a_mixture_that_loses_points_fails_the_audit(run, counting, capsys):
    (counting / "samples/styles.py").write_text(
        'CHOICES = {"off_by": [0, 1]}\nSTYLE = {}\n'
        "def tree_size(b, d):\n    return sum(b**n for n in range(d + 1)) + STYLE['off_by']\n"
    )
    assert run("audit", "counting", "--styles", 5, "--jobs", 1) == 1
    assert "1 of 2 mixtures get full marks" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("@weight(4)\n", "", "test_random_trees has no @weight"),
        ("@weight(4)", "@weight('4')", "not a number of points"),
        ("@weight(4)", "@weight", "@weight on test_random_trees needs its arguments"),
        ('@number("1.2")', '@number("1.3")', "shares the number 1.3"),
        ('@number("1.2")', '@number("7.2")', "question 7"),
        ('"edge"', '"edgy"', "needs @tags"),
        ("@weight(4)", "@wieght(4)", "test_hidden.py failed to load: NameError"),
        ("@weight(4)", "@weight(4", "SyntaxError"),
    ],
)
def test_a_faulty_suite_stops_the_audit_and_the_build(
    run, counting, tmp_path, capsys, old, new, cause
):
    edit(counting / "test_hidden.py", old, new)
    for command in (["audit", "counting"], ["build", "counting", "--out", tmp_path / "out"]):
        assert run(*command) == 2
        assert cause in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_weight_below_given_is_refused(run, counting, capsys):
    edit(counting / "test_hidden.py", "@weight(1)\n", "")
    edit(counting / "test_hidden.py", "def test_a_tree", "@weight(1)\ndef test_a_tree")
    assert run("audit", "counting") == 2
    assert "above @given" in capsys.readouterr().err


@pytest.mark.slow
def test_points_and_questions_follow_the_settings(run, own_course, tmp_path):
    settings = own_course / "assignments/adversarial/assignment.toml"
    edit(settings, '["minimax"]', '["minimax"]\npoints = 10')
    edit(settings, '["alphabeta"]', '["alphabeta"]\nset = false')
    assert run("audit", "adversarial") == 2
    assert run("generate") == 0

    assignment = load_course(own_course).assignment("adversarial")
    assert "Question 1: Minimax (10 points)" in assignment.handout.read_text()
    results = grade(assignment, assignment.reference)
    assert (results.score, {test.question for test in results.tests}) == (25, {"1", "3"})

    kit = unpack_kit(assignment, tmp_path)
    handout = zipfile.ZipFile(tmp_path / "zips/adversarial-student.zip").read("README.md").decode()
    assert "## Question 2" not in handout and "## Question 3" in handout and "| 25 |" in handout
    assert "def alphabeta" not in (kit / "adversarial.py").read_text()
    assert "alphabeta" not in run_check(kit).stdout
