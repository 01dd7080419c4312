import socket

import pytest
from sandbox.rig import IS_ROOT, Command, Hosted, make_course, ordinary_user, write_zip

from branchmark.build.rehearsal import install
from branchmark.build.zips import autograder_files
from branchmark.sandbox.confinement import VARIABLE


@pytest.fixture(scope="session")
def quick(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("quick"))


@pytest.fixture(scope="session")
def installed(quick, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    install(write_zip(folder / "autograder.zip", autograder_files(quick)), folder / "autograder")
    return Hosted(folder / "autograder")


@pytest.fixture
def hosted(installed, monkeypatch):
    """As root, it gets the least that Gradescope is known to allow."""
    if IS_ROOT:
        monkeypatch.setenv(VARIABLE, "user,guards")
    return installed


@pytest.fixture(params=["command", pytest.param("zip", marks=pytest.mark.slow)])
def route(request, quick, tmp_path):
    if request.param == "zip":
        return request.getfixturevalue("hosted")
    prefix = ordinary_user() if request.param == "ordinary" else None
    return Command(quick, tmp_path / "results.json", prefix)


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server
