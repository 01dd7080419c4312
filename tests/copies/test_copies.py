import ast
import re
import shutil
from pathlib import Path

import pytest
from support import sample

from branchmark.cli import main
from branchmark.copies.matching import MAX_SHOWN, find_copies
from branchmark.copies.sources import Source, published_sources, read_known
from branchmark.errors import UsageError
from branchmark.reports.findings import Author

pytest.importorskip("copydetect")

OWN_WORK = """
def minimax(game, state):
    stack, worth = [(state, False)], {}
    while stack:
        here, is_ready = stack.pop()
        if game.is_end(here):
            worth[here] = (game.utility(here), None)
        elif not is_ready:
            stack.append((here, True))
            stack.extend((game.succ(here, a), False) for a in game.actions(here))
        else:
            table = {a: worth[game.succ(here, a)][0] for a in game.actions(here)}
            ranking = sorted(table, key=table.get, reverse=game.player(here) == "MAX")
            worth[here] = (table[ranking[0]], ranking[0])
    return worth[state]
"""


def disguised(source, mark):
    """With other names and layout, and no comments."""
    names = r"\b(value|best|best_move|alpha|beta|move|search|outcomes?|sticks|maximizing)\b"
    return "# My own work\n" + ast.unparse(ast.parse(re.sub(names, rf"{mark}_\1", source)))


def spreads(assignment, submissions, known=()):
    authors = [Author(name, name) for name in submissions]
    sources = [*published_sources(assignment), *known]
    found = find_copies(
        authors, lambda author: submissions[author.id], assignment.template.read_text(), sources
    )
    return {source.name: copies for source, copies in found.spreads}


def names(copies):
    return [copy.author.id for copy in copies]


def test_a_renamed_reference_is_reported_when_half_of_the_class_sends_it(adversarial):
    reference, stub = adversarial.reference.read_text(), adversarial.template.read_text()
    copied = {f"copy {n}": disguised(reference, f"v{n}") for n in range(MAX_SHOWN + 2)}
    others = [stub, stub + OWN_WORK, "", "def (:\0"] * (len(copied) // 4)
    found = spreads(adversarial, copied | {f"other {n}": text for n, text in enumerate(others)})
    assert list(found) == ["The reference"]
    copies = found["The reference"]
    assert names(copies) == list(copied) and copies[0].share > 0.8
    assert sum(copy.sides is not None for copy in copies) == MAX_SHOWN
    own, original = ([line.text for line in side if line.is_shared] for side in copies[0].sides)
    assert any("v0_alpha >= v0_beta" in text for text in own)
    assert any("if alpha >= beta" in text for text in original)


def test_one_function_of_the_reference_among_a_students_own_is_named(course):
    informed = course.assignment("informed")
    reference = ast.parse(informed.reference.read_text())
    (taken,) = (node for node in reference.body if getattr(node, "name", "") == "_by_weighted_f")
    padding = course.assignment("sudoku").reference.read_text()
    (copy,) = spreads(informed, {"a": f"{padding}\n{ast.unparse(taken)}"})["The reference"]
    assert copy.definitions == ["_by_weighted_f"] and copy.share < 0.5


def test_each_submission_is_listed_under_its_nearest_source(adversarial):
    reference = adversarial.reference.read_text()
    table = sample(adversarial, "transposition_table").path.read_text()
    known = [Source("Ada", OWN_WORK), Source("Bo", reference + "\nprint(minimax(1, 2), [3, 4])")]
    submissions = {"a": disguised(OWN_WORK, "x"), "b": known[1].text, "c": disguised(table, "y")}
    found = spreads(adversarial, submissions, known)
    assert {source: names(copies) for source, copies in found.items()} == {
        "Ada": ["a"],
        "The reference": ["b"],
        "The sample transposition_table": ["c"],
    }


def test_known_sources_are_files_exports_and_folders_of_exports(adversarial, tmp_path):
    known = tmp_path / "known"
    for name, text in {
        "2029/ada/adversarial.py": "ada = 1",
        "2029/bo/adversarial.py": "bo = 1",
        "2029/cy/notes.txt": "Nothing",
        "clone/adversarial.py": "clone = 1",
        "clone/scratch.py": "scratch = 1",
        "blog.py": "blog = 'é'",
    }.items():
        (known / name).parent.mkdir(parents=True, exist_ok=True)
        (known / name).write_text(text, encoding="utf-16" if name == "blog.py" else "utf-8")
    shutil.make_archive(known / "2028", "zip", known / "2029")
    found = read_known([known, known / "blog.py"], adversarial, tmp_path / "export")
    assert [source[:2] for source in found.sources] == [
        ("known: 2028: ada", "ada = 1"),
        ("known: 2028: bo", "bo = 1"),
        ("known: 2029: ada", "ada = 1"),
        ("known: 2029: bo", "bo = 1"),
        ("known: blog", "blog = 'é'"),
        ("known: clone", "clone = 1"),
        ("blog.py", "blog = 'é'"),
    ]
    assert found.notes == ["No code to compare in known: 2028: cy and known: 2029: cy."]


def test_a_folder_that_cannot_serve_is_refused(adversarial, tmp_path):
    (tmp_path / "empty.py").touch()
    with pytest.raises(UsageError, match="holds no code"):
        read_known([tmp_path], adversarial, Path("export"))
    with pytest.raises(UsageError, match="does not exist"):
        read_known([tmp_path / "missing"], adversarial, Path("export"))
    with pytest.raises(UsageError, match="would match themselves"):
        read_known([tmp_path], adversarial, tmp_path / "export")


@pytest.mark.exhaustive
def test_the_class_report_lists_them_apart_from_pairs(own_course, adversarial, tmp_path):
    (own_course / "assignments/adversarial/test_hidden.py").unlink()
    reference, stub = adversarial.reference.read_text(), adversarial.template.read_text()
    files = {f"export/copy{n}.py": disguised(reference, f"v{n}") for n in range(6)}
    files |= {f"export/stub{n}.py": stub for n in range(5)}
    files |= {"export/heir.py": stub + OWN_WORK, "last/<b>.py": OWN_WORK}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    options = [
        f"--known={tmp_path / 'last'}",
        f"--out={tmp_path / 'out'}",
        f"--course={own_course}",
    ]
    assert main(["batch", "adversarial", str(tmp_path / "export"), "--jobs=1", *options]) == 0
    report = (tmp_path / "out/report.html").read_text("utf-8")
    section = report.partition('id="copies"')[2].partition("</section>")[0]
    assert "No pair reaches" in report and "not verdicts" in section
    assert re.findall("<h3>(.*?)</h3>", section) == ["The reference", "last: &lt;b&gt;"]
    assert re.findall(r'href="./(\w+)/', section) == [*(f"copy{n}" for n in range(6)), "heir"]
