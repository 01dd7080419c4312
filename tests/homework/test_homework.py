"""A homework made of bundled questions, as an instructor makes and changes one."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import ASSIGNMENT_IDS, ROOT, by_number, edit, run_check, sample, unpack_kit

from branchmark.audit import run_trial, trials_of
from branchmark.authoring import add_homework, copy_questions, empty_course
from branchmark.build.generated import generate
from branchmark.build.handouts import student_handout
from branchmark.build.stubs import make_stub
from branchmark.build.zips import autograder_files
from branchmark.cli import main
from branchmark.cli.terminal import print_as_student
from branchmark.course import load_course, model
from branchmark.course.composing.loans import name_of
from branchmark.course.composing.statements import rewritten, split_statements
from branchmark.course.model import files_under
from branchmark.course.prose import for_functions
from branchmark.errors import CourseError
from branchmark.grading import grade
from branchmark.pool.packing import pack_assignment
from branchmark.results import Results, TestResult
from branchmark.suite.dry_run import survey

USES = ["informed/greedy_search", "lookahead/h_alphabeta"]
OWN_TEST = '''\
from branchmark.suite import ExampleJudge, example, load_reference, number, tags, weight

GREEDY = ExampleJudge("double", load_reference(__file__).double)


@number("4.1")
@weight(2)
@tags("double", "answer")
def test_greedy_answer(grader):
    """double doubles"""
    grader.check(GREEDY, [example(2)])
'''


@pytest.fixture(scope="module")
def ps2(tmp_path_factory):
    return add_homework(empty_course(tmp_path_factory.mktemp("course")), "ps2", USES, 40)


@pytest.fixture
def own(ps2, tmp_path):
    """The files of a copy of ps2, to edit."""
    shutil.copytree(ps2.original.course.root, tmp_path / "course")
    return load_course(tmp_path / "course").as_written("ps2")


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def handout_of(assignment):
    return student_handout(assignment, survey(assignment))


def faults(assignment, *names):
    trials = [trial for trial in trials_of(assignment) if not names or trial.name in names]
    assert set(names) <= {trial.name for trial in trials}
    return {t.name: outcome.fault for t in trials if (outcome := run_trial(t)).fault}


def test_a_homework_refers_to_its_questions_and_speaks_of_them_alone(ps2):
    assert set(files_under(ps2.original.folder)) == {"assignment.toml", "README.md"}
    assert [(q.number, q.points) for q in ps2.questions] == [(1, 17), (2, 23)]
    text = handout_of(ps2) + make_stub(ps2)
    assert "## Question 2: Alpha-beta to a depth (23 points)" in text and "`ps2.py`" in text
    others = r"astar_search|h_minimax|beam|quiescence|IDA|informed\.py|lookahead|Question [3-9]"
    assert not re.findall(others, text)


def test_its_zip_and_its_packed_form_need_no_bundled_question(ps2):
    files = autograder_files(ps2)
    assert b"GraphJudge" in files["course/assignments/ps2/test_hidden.py"]
    unpacked = pack_assignment(ps2).unpack()
    assert unpacked.original is None and unpacked.settings == ps2.settings


def test_an_upgrade_changes_what_batch_takes_its_digest_of(own, tmp_path, monkeypatch):
    for folder in ("assignments", "reference"):
        shutil.copytree(ROOT / folder, tmp_path / "bundled" / folder)
    monkeypatch.setattr(model, "bundled_root", lambda: tmp_path / "bundled")

    def digest():
        return pack_assignment(own.course.assignment("ps2")).digest

    suite, first = tmp_path / "bundled/assignments/informed/test_hidden.py", digest()
    edit(suite, "beam_search returns", "beam_search gives")
    assert digest() == first
    edit(suite, "greedy_search finds", "greedy_search returns")
    assert digest() != first


@pytest.mark.slow
def test_an_instructor_changes_everything(own, tmp_path):
    settings = own.folder / "assignment.toml"
    edit(settings, "number = 1", 'number = 3\ntitle = "Best"\nrename.greedy_search = "best_first"')
    edit(settings, "number = 2", "number = 1")
    edit(settings, "points = 23", "points = 10")
    append(
        settings,
        '[[questions]]\nnumber = 2\ntitle = "Why"\npoints = 5\nby_hand = true\n'
        '[[questions]]\nnumber = 4\ntitle = "Twice"\nfunctions = ["double"]\n'
        "[limits]\ncall_seconds = 1\n",
    )
    append(own.handout, "\n## Question 2\nSay why.\n## Question 3\nA hint.\n## Question 4\nDo.\n")
    append(own.reference, "\n\ndef double(number):\n    return 2 * number\n")
    (own.folder / "test_visible.py").write_text(OWN_TEST)
    generate(own.course.assignment("ps2"))
    changed = own.course.assignment("ps2")

    text = handout_of(changed)
    assert re.findall(r"(?m)^## Question (\d): (\w+)", text) == [
        ("1", "Alpha"),
        ("2", "Why"),
        ("3", "Best"),
        ("4", "Twice"),
    ]
    assert "| 2. Why | An answer in words | 0 | 0 | 5 | 5 |" in text and "| 5 | 34 |" in text
    assert text.index("`best_first(problem") < text.index("A hint.") < text.index("Question 4:")
    assert "1 second of CPU" in text and "2 seconds" not in text and "greedy_search" not in text
    stub = own.template.read_text()
    assert re.findall(r"def (\w+)", stub) == ["h_alphabeta", "best_first", "double"]

    results = grade(changed, sample(changed, "ignores_heuristic").write(tmp_path))
    lost = [test for test in results.tests if not test.passed]
    assert results.max_score == 29 and by_number(results)["4.1"].passed
    assert {(t.question, t.function, t.mistake) for t in lost} == {
        ("3", "best_first", "ignores_heuristic")
    }
    assert "from ps2 import best_first" in lost[0].output and lost[0].name.startswith("best_first")


@pytest.mark.slow
def test_a_copied_question_is_the_instructors_own(own):
    before = handout_of(own.course.assignment("ps2"))
    assert copy_questions(own.course, "ps2", ["greedy_search"]) == [1]
    assert "h_alphabeta" not in (own.folder / "test_hidden.py").read_text()
    assert handout_of(own.course.assignment("ps2")) == before
    edit(own.folder / "test_hidden.py", "greedy_search finds", "greedy_search digs up")
    copied = own.course.assignment("ps2")
    assert any("digs up" in plan.spec.title for plan in survey(copied))
    assert "Heuristic = " in make_stub(copied)
    assert not faults(copied, "never_backs_up")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--use", "informed/greedy"], "did you mean 'informed/greedy_search'?"),
        (["--use", "h_alphabeta"], "did you mean 'lookahead/h_alphabeta'?"),
        (["--use", "informed/1", "--points", "3"], "must be 4 or more"),
        (["--use", "informed/1", "--points", "nan"], "multiple of 0.5"),
        (["--points", "40"], "goes with --use"),
    ],
)
def test_a_wrong_call_of_new_leaves_nothing_behind(tmp_path, capsys, arguments, cause):
    empty_course(tmp_path)
    before = files_under(tmp_path)
    assert main(["new", "ps3", *arguments, "--course", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err and files_under(tmp_path) == before


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ('"informed/gredy_search"', "did you mean 'informed/greedy_search'?"),
        ('"lookahead/2"', "question 1 is 'lookahead/h_alphabeta' too"),
        ('"othello/choose_move"', "choose from othello/2, othello/3, othello/4"),
        ('"informed/1"\nrename.greedy_search = "h_alphabeta"', "two functions"),
        ('"informed/1"\nrename.greedy_search = "max"', "cannot be a function's name"),
        ('"informed/1"\nrename = "best"', "must be a table"),
        ('"mastermind/score"\nrename.score = "reply"', "cannot be renamed"),
    ],
)
def test_a_wrong_setting_names_its_cause(own, new, cause):
    edit(own.folder / "assignment.toml", f'"{USES[0]}"', new)
    with pytest.raises(CourseError, match=re.escape(cause)):
        own.course.assignment("ps2")


def test_a_job_finds_the_course_around_it_and_says_so(own, monkeypatch, capsys):
    monkeypatch.chdir(own.folder)
    assert main(["generate"]) == 0
    assert capsys.readouterr().err == f"Used the course in {own.course.root}.\n"
    assert main(["generate", "adversarial", "--course", str(ROOT)]) == 0
    assert capsys.readouterr().err == "Used the bundled course.\n"


def test_only_the_public_seed_gets_a_warning(own, monkeypatch, capsys):
    monkeypatch.setattr("branchmark.build.zips.build", lambda *_: [])
    for course, id, is_public in ((ROOT, "adversarial", True), (own.course.root, "ps2", False)):
        assert main(["build", id, "--out", "dist", "--course", str(course)]) == 0
        assert ("the seed is the public one" in capsys.readouterr().err) is is_public


def test_a_student_sees_hidden_tests_and_a_total_only_once_they_are_published(capsys):
    tests = [
        TestResult("1.1", "shown", 2, "visible", [], 2, True, ""),
        TestResult("1.2", "secret", 3, "after_published", [], 1, False, "A case."),
    ]
    print_as_student(results := Results("ps2", tests, finished=True), is_published=False)
    before = capsys.readouterr().out
    assert "score: - / 5" in before and "shown (2/2)" in before and "A case" not in before
    print_as_student(results, is_published=True)
    after = capsys.readouterr().out
    assert "score: 3 / 5" in after and "secret (1/3)\n    A case." in after


def test_renaming_spares_locals_attributes_and_keywords():
    (block,) = split_statements(
        "def a(b=b):\n    global c\n    c = [d for d in b], 'é', d.a, e(a=a), f'{a}'\n"
    )
    assert rewritten(block, {name: name * 2 for name in "abcd"}).text == (
        "def aa(b=bb):\n    global cc\n    cc = [d for d in b], 'é', dd.a, e(a=aa), f'{aa}'\n"
    )


def test_prose_keeps_only_what_it_says_of_the_functions_that_are_set():
    text = (
        "One<!-- if f+g -->, both<!-- else . -->\n\n- f <!-- only f -->\n- g\n  too <!-- only g -->"
        "\n\n```\n# g\n\ng()\n```\n<!-- only g -->\n\n## G <!-- only all -->\n\nGone.\n\n"
        "## Use <!-- of f g -->x<!-- /of -->\n"
    )
    assert for_functions(text, ["f"], ["f", "g"]) == "One.\n\n- f\n\n## Use `f`\n"


def test_an_assignments_own_prose_follows_its_settings(own_course):
    settings = own_course / "assignments/adversarial/assignment.toml"
    edit(settings, '["alphabeta"]', '["alphabeta"]\nset = false')
    append(settings, "[limits]\ncall_seconds = 7\n")
    text = handout_of(load_course(own_course).assignment("adversarial"))
    assert "7 seconds of CPU" in text and not re.findall(r"`alphabeta|Question 2|\.py 2", text)


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", ASSIGNMENT_IDS)
def test_each_question_stands_alone(course, tmp_path, id):
    source, own = course.assignment(id), empty_course(tmp_path)
    for question in source.questions:
        alone = add_homework(own, f"q{question.number}", [name_of(source, question)])
        text = re.sub(r"(?s)<!-- figure:.*?-->", "", handout_of(alone))
        code = " ".join(re.findall(r"(?s)```.*?```|`[^`]*`", text)) + make_stub(alone)
        others = set(source.functions) - {*alone.functions, *alone.settings.given}
        assert not others & set(re.findall(r"\w+", code))
        assert not re.findall(rf"<!--|{id}\.py|from {id} |[Qq]uestions? (?!1\b)\d", text)


def test_a_sample_keeps_its_own_version_of_what_a_question_needs(tmp_path):
    """Its `place` never names the class of the entries, but counts on how they behave."""
    homework = add_homework(empty_course(tmp_path), "hw", ["sudoku/place"])
    assert not faults(homework, "edits_values")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "use",
    [name_of(own, q) for own in load_course().assignments() for q in own.questions if q.needs],
)
def test_a_question_that_needs_another_passes_its_audit_alone(tmp_path, use):
    assert not faults(add_homework(empty_course(tmp_path), "hw", [use]))


@pytest.mark.exhaustive
@pytest.mark.parametrize("parity", [0, 1])
def test_half_of_all_questions_renamed_and_rescaled_pass_one_audit(course, tmp_path, parity):
    chosen = [
        (name_of(source, question), set(question.functions) - set(question.fixed_names))
        for source in course.assignments()
        for question in source.questions
        if question.number % 2 == parity and "choose_move" not in question.functions
    ]
    own = empty_course(tmp_path)
    folder = add_homework(own, "mixed", [use for use, _ in chosen][::-1], 200).original.folder
    for use, functions in chosen:
        renames = "".join(f'rename.{name} = "my_{name}"\n' for name in sorted(functions))
        edit(folder / "assignment.toml", f'"{use}"\n', f'"{use}"\n{renames}')
    generate(own.assignment("mixed"))
    assert not faults(own.assignment("mixed"))


@pytest.mark.exhaustive
def test_its_kit_checks_and_practises(ps2, tmp_path):
    kit = unpack_kit(ps2, tmp_path)
    assert run_check(kit).returncode == 1
    shutil.copy(ps2.reference, kit)
    assert run_check(kit).returncode == 0
    assert run_check(kit, "--practice").stdout.count("\npass  ") >= 2
    assert "connect-four" in run_check(kit, "--play").stdout


@pytest.mark.exhaustive
def test_games_and_practice_follow_a_new_name(tmp_path):
    course = empty_course(tmp_path / "course")
    uses = ["adversarial/alphabeta", "heuristics/manhattan_distance"]
    settings = add_homework(course, "hw", uses).original.folder / "assignment.toml"
    for use, name in zip(uses, ("prune", "blocks")):
        edit(settings, f'"{use}"', f'"{use}"\nrename.{use.partition("/")[2]} = "{name}"')
    kit = unpack_kit(course.assignment("hw"), tmp_path)
    assert "Write `prune`" in run_check(kit, "--play", "tic-tac-toe").stdout
    shutil.copy(course.assignment("hw").reference, kit)
    practised = run_check(kit, "--practice")
    assert practised.returncode == 0 and "pass  blocks" in practised.stdout
    played = run_check(kit, "--play", "tic-tac-toe", input="5\nquit\n")
    assert played.returncode == 0 and "Write" not in played.stdout


@pytest.mark.exhaustive
def test_the_courses_makefile_builds_it(own):
    command = f"BRANCHMARK={Path(sys.executable).with_name('branchmark')}"
    subprocess.run(["make", "dist", "ID=ps2", command], cwd=own.course.root, check=True)
    assert "ps2.py" in zipfile.ZipFile(own.course.root / "dist/ps2-student.zip").namelist()
