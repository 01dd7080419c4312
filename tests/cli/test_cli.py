import pytest
from support import edit

from branchmark import __version__
from branchmark.cli import main


def refusal(capsys, *arguments):
    assert main(list(map(str, arguments))) == 2
    message = capsys.readouterr().err
    assert message.count("\n") == 1
    return message


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["grade"], "Missing argument"),
        (["grdae"], "grdae"),
        (["grade", "adversarail", "x.py"], "did you mean 'adversarial'?"),
        (["grade", "adversarial", "nowhere.py"], "nowhere.py does not exist"),
        (["list", "--course", "nowhere"], "does not exist"),
        (["audit", "--jobs", "0"], "--jobs"),
    ],
)
def test_a_wrong_call_gets_one_line(capsys, arguments, cause):
    assert cause in refusal(capsys, *arguments)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('title = "Adversarial search"', "title = ", "line 2"),
        ('title = "Adversarial search"', "", "'title' is missing"),
        ("functions", "funtions", "did you mean 'functions'?"),
        ("number = 2", "number = 1", "two questions"),
        ("number = 2", 'number = "two"', "questions[2].number must be a whole number"),
        ("format = 1", "format = 2", "newer Branchmark"),
        ("format = 1", 'visibility.hidden = "after_publish"', "'after_published'"),
    ],
)
def test_a_bad_assignment_toml_gets_one_line(capsys, own_course, old, new, cause):
    edit(own_course / "assignments/adversarial/assignment.toml", old, new)
    message = refusal(capsys, "list", "--course", own_course)
    assert "assignment.toml" in message and cause in message


def test_version_and_help(capsys):
    assert main(["--version"]) == main(["--help"]) == main(["grade", "--help"]) == 0
    shown = capsys.readouterr().out
    assert __version__ in shown and shown.count("branchmark grade adversarial") == 2


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_zero_is_a_job_done_and_no_color_is_honoured(
    capsys, monkeypatch, adversarial, no_color, coloured
):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    assert main(["grade", "adversarial", str(adversarial.template)]) == 0
    shown = capsys.readouterr().out
    assert "Score: 0 of 100" in shown and ("\x1b[" in shown) is coloured


def test_an_audit_that_finds_a_fault_exits_with_1(capsys, own_course):
    samples = own_course / "assignments/adversarial/samples"
    (samples / "mistakes/never_cuts.py").rename(samples / "correct/never_cuts.py")
    assert main(["audit", "--course", str(own_course), "--sample", "never_cuts"]) == 1
    assert "false rejection" in capsys.readouterr().out
