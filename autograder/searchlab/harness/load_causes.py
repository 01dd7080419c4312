"""Says why a statement of a student's file failed to load, and what was lost with it."""

from __future__ import annotations

import builtins
import difflib
import dis
import pkgutil
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from searchlab.harness.loading import TOP_LEVEL_ADVICE, Statement
from searchlab.harness.newer_syntax import ADDED, explain_syntax_error, too_old
from searchlab.harness.own_files import source_line
from searchlab.text import place

# Any other name that cannot be imported is more likely a file of the student's own.
_PACKAGES = """
    attr attrs autograd bitarray cachetools chess colorama cv2 cython easyai google graphviz gym
    gymnasium heapdict icecream ipdb ipython ipywidgets jax joblib line_profiler loguru matplotlib
    memory_profiler more_itertools mypy networkx numba numpy ortools pandas pil plotly pqdict psutil
    pydantic pygame pylab pytest requests rich scipy seaborn shapely simpleai six sklearn
    sortedcontainers sympy tabulate tensorflow termcolor toolz torch tqdm typing_extensions yaml
"""
_CASE = "Capital and small letters count: `{}` is not `{}`."


class LoadCauses:
    """`problems` holds the message of each line that has been skipped."""

    def __init__(
        self, module: ModuleType, statements: list[Statement], problems: dict[int, str]
    ) -> None:
        self._module, self._statements, self._problems = module, statements, problems
        self._path = Path(module.__file__ or "")

    def of_statement(self, line: int, error: BaseException, summary: str, where: str) -> str:
        """Two lines: what happened, and what to do. `where` is the student's innermost line."""
        summary, advice = " ".join(summary.split())[:400], self.advice(error)
        if where and where.rpartition(":")[0] != self._path.name:
            summary += f" (in {place(where)})"
        if not advice and isinstance(error, NameError) and error.name:
            advice = _other_case(error.name, [*vars(self._module), *vars(builtins)])
        code = source_line(self._path.parent, f"{self._path.name}:{line}")
        if not advice and (defined := re.match(r"(?:async +def|def|class) +(\w+)", code)):
            advice = f"So `{defined[1]}` is not defined."
        if not advice and not isinstance(error, (SyntaxError, ImportError)):
            advice = TOP_LEVEL_ADVICE
        return f"{summary}\n{advice}"

    def advice(self, error: BaseException) -> str:
        """For an error that comes of a missing module or name, whenever it is raised."""
        if isinstance(error, ModuleNotFoundError) and error.name:
            return self._missing_module(error.name)
        if isinstance(error, ImportError):
            if wanted := re.match(r"cannot import name '(\w+)'", str(error)):
                return _missing_member(sys.modules.get(error.name or ""), wanted[1])
            if "no known parent package" in str(error):
                return "Your file is not in a package, so leave out the dot after `from`."
        if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
            return _missing_member(error.obj, error.name or "")
        if isinstance(error, SyntaxError):
            return explain_syntax_error(error)
        if isinstance(error, NameError) and (line := self._line_of(error.name or "")):
            advice = self._problems[line].partition("\n")[2]
            return f"`{error.name}` comes from line {line}, which failed to load. {advice}".strip()
        return ""

    def of_function(self, name: str) -> tuple[str, str, str]:
        """The cause, the message and the place, for a function that is not there."""
        defined = [key for key, value in vars(self._module).items() if callable(value)]
        other_case = _other_case(name, defined)
        line = self._line_of(name) or (0 if other_case else self._line_of("*"))
        if line:
            lost = f"`{name}` is not defined, since line {line} failed while loading."
            return "unloadable", f"{lost}\n{self._problems[line]}", f"{self._path.name}:{line}"
        by_lower = {key.lower(): key for key in defined}
        close = difflib.get_close_matches(name.lower(), by_lower, n=1)
        hint = f"The nearest name is `{by_lower[close[0]]}`: is it misspelt?" if close else ""
        message = f"{self._path.name} does not define `{name}`. {other_case or hint}"
        return "missing", message.strip(), ""

    def _line_of(self, name: str) -> int:
        """The skipped line that would have defined the name, or 0. '*' is any name of a helper."""
        for line, code, _ in reversed(self._statements):
            if line not in self._problems:
                continue
            if name == "*":
                if ("*",) in code.co_consts and not _is_package(code.co_names[0]):
                    return line
            elif any(
                step.opname == "STORE_NAME" and step.argval == name
                for step in dis.get_instructions(code)
            ):
                return line
        return 0

    def _missing_module(self, name: str) -> str:
        parent, _, last = name.rpartition(".")
        folder = self._path.parent
        places = getattr(sys.modules.get(parent), "__path__", []) if parent else [str(folder)]
        known = [found.name for found in pkgutil.iter_modules(places)]
        known += [] if parent else ["searchlab", *sys.stdlib_module_names]
        if other_case := _other_case(last, known):
            return other_case
        if name in ADDED:
            return too_old(ADDED[name], f"`{name}`")
        if name.partition(".")[0] in (*sys.stdlib_module_names, "searchlab"):
            return f"`{name}` is not among the modules that your code can use in the tests."
        if _is_package(name):
            return (
                f"The package `{name}` is not there when your code is tested, even if it is on"
                " your computer. Use only what the handout allows."
            )
        wanted = f"{name.replace('.', '/')}.py"
        for path in sorted([*folder.glob("*.*"), *folder.glob("*/*.py")]):
            found = path.relative_to(folder).as_posix()
            is_like = re.fullmatch(rf"{re.escape(last)}[ (\d)_-]*(\.py|\.txt)+", path.name, re.I)
            if is_like and not found.startswith("searchlab/"):
                return f"There is a `{found}`, but it must be `{wanted}`, beside {self._path.name}."
        return (
            f"There is no `{wanted}` beside {self._path.name}. If that file is yours, submit it"
            " too. If it is a package, do without it."
        )


def _is_package(name: str) -> bool:
    return name.partition(".")[0].lower() in _PACKAGES.split()


def _other_case(name: str, known: Iterable[str]) -> str:
    like = sorted(other for other in known if other != name and other.lower() == name.lower())
    return _CASE.format(name, like[0]) if like else ""


def _missing_member(module: ModuleType | None, name: str) -> str:
    if module is None:
        return ""
    if (full := f"{module.__name__}.{name}") in ADDED:
        return too_old(ADDED[full], f"`{full}`")
    return _other_case(name, [*dir(module), *vars(module).get("__all__", ())])
