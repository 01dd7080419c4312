"""An editor that is opened on a kit's folder can follow its imports."""

import importlib

import pytest

from searchlab import games, problems

jedi = pytest.importorskip("jedi")


@pytest.fixture(scope="module")
def typed(kits):
    kit = kits.unzipped("adversarial")
    project = jedi.Project(kit, sys_path=[str(kit)])
    environment = jedi.InterpreterEnvironment()
    return kit, lambda code: jedi.Script(
        code, path=kit / "try_it.py", project=project, environment=environment
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize("package", [games, problems])
def test_go_to_definition_reaches_every_game_and_problem(typed, package):
    kit, script = typed
    assert sorted(package.__all__) == sorted(package._MODULES)
    for name in package.__all__:
        [found] = script(f"from {package.__name__} import {name}").goto(follow_imports=True)
        home = importlib.import_module(getattr(package, name).__module__).__name__
        assert found.module_path == kit.joinpath(*home.split(".")).with_suffix(".py")


@pytest.mark.exhaustive
def test_completion_knows_a_game_and_its_states(typed):
    def offered(code):
        return {completion.name for completion in typed[1](code).complete()}

    assert {"TicTacToe", "Othello"} <= offered("from searchlab.games import ")
    assert {"succ", "parse"} <= offered("from searchlab.games import Pig\nPig().")
    assert "mobility" in offered("from searchlab import games\ngames.Othello().start().")
