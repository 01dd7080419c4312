"""Runs an assignment's suites in pytest, untouched by any configuration around them."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import pytest

from branchmark.course import Assignment
from branchmark.course.interfaces import interface_of
from branchmark.course.staff_code import use_modules_in
from branchmark.errors import CourseError, GraderFault
from branchmark.suite.declared_tests import Spec, read_specs
from branchmark.suite.restating import Restater, Restating

# Plugins that only report, cache or debug. Leaving them out saves start-up time.
_UNUSED = (
    "cacheprovider capture doctest faulthandler junitxml legacypath logging pastebin"
    " setuponly setupplan stepwise terminal terminalprogress threadexception"
    " unraisableexception warnings"
)


class SuitePlugin:
    """Reads the specs, and hands each test's outcome to `finish`."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.specs: list[Spec] = []
        self.error: BaseException | None = None
        self._spec_of: dict[pytest.Item, Spec] = {}
        self._raised: BaseException | None = None
        self._restater: Restater | None = None

    def plan(self, specs: list[Spec]) -> list[Spec]:
        """The tests to run, in order."""
        return specs

    def begin(self, spec: Spec) -> None:
        """Called before a test's fixtures are made."""

    def finish(self, spec: Spec, raised: BaseException | None) -> None:
        """Called after its fixtures are torn down."""

    def pytest_exception_interact(
        self, node: pytest.Collector, call: pytest.CallInfo[None]
    ) -> None:
        if call.when == "collect" and call.excinfo and not self.error:
            cause = call.excinfo.value.__cause__ or call.excinfo.value
            self.error = CourseError(f"{node.path} failed to load: {type(cause).__name__}: {cause}")

    def pytest_pycollect_makeitem(
        self, collector: pytest.Collector, name: str, obj: object
    ) -> None:
        """A decorator without its arguments swallows the test, and pytest would pass it over."""
        if name.startswith("test") and type(obj).__module__.startswith("gradescope_utils"):
            problem = f"@{type(obj).__name__} on {name} needs its arguments"
            self.error = CourseError(f"{collector.path}: {problem}")

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        self.error = excinfo.value
        return True

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        if interface := interface_of(self.assignment):
            self._restater = Restater(self.assignment, interface)
            self.specs = self._restater.specs(items)
        else:
            self.specs = read_specs(self.assignment, items)
        self._spec_of = {spec.item: spec for spec in self.specs}
        items[:] = [] if self.error else [spec.item for spec in self.plan(self.specs)]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> None:
        self._raised = None
        self.begin(self._spec_of[item])

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        fixtures = getattr(item, "funcargs", {})
        if self._restater and "grader" in fixtures:
            fixtures["grader"] = Restating(fixtures["grader"], self._restater)

    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> pytest.TestReport:
        """Stands in for pytest's own, which is slow because it formats a traceback."""
        if call.excinfo and self._raised is None:
            self._raised = call.excinfo.value
        if call.when == "teardown":
            self.finish(self._spec_of[item], self._raised)
        assert call.when != "collect"
        outcome: Literal["failed", "passed"] = "failed" if call.excinfo else "passed"
        return pytest.TestReport(item.nodeid, item.location, {}, outcome, None, call.when)


def run_suites(plugin: SuitePlugin) -> None:
    folder, suites = plugin.assignment.folder, plugin.assignment.suites().values()
    use_modules_in(folder)
    if any(b"hypothesis" in path.read_bytes() for path in folder.glob("*.py")):
        _settle_hypothesis()
    arguments = [f"-pno:{name}" for name in _UNUSED.split()]
    arguments += ["-c", os.devnull, f"--rootdir={folder}", f"--confcutdir={folder}"]
    arguments += ["--import-mode=importlib", *map(str, suites)]
    with _isolated(["conftest", *(path.stem for path in suites)]):
        status = pytest.main(arguments, plugins=[plugin])
    if plugin.error:
        raise plugin.error
    if status == pytest.ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    if status in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR):
        raise GraderFault(f"pytest could not run the suites in {folder}")


def _settle_hypothesis() -> None:
    """Its defaults fail slow but correct code, and let one submission's run affect the next."""
    from hypothesis import HealthCheck, settings

    settings.register_profile(
        "branchmark",
        deadline=None,
        database=None,
        derandomize=True,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("branchmark")


@contextmanager
def _isolated(modules: list[str]) -> Iterator[None]:
    """Hides the caller's pytest settings, and another assignment's suites of the same name."""
    variables = {name: os.environ.pop(name) for name in list(os.environ) if name[:7] == "PYTEST_"}
    imported = {name: sys.modules.pop(name) for name in modules if name in sys.modules}
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    try:
        yield
    finally:
        del os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"]
        os.environ.update(variables)
        for name in modules:
            sys.modules.pop(name, None)
        sys.modules.update(imported)
