"""Which bundled questions a homework names, and the settings that follow from them."""

from __future__ import annotations

import builtins
import keyword
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import asdict, dataclass, replace

from branchmark.course.model import Assignment, Course, load_course
from branchmark.course.settings import Question, RunLimits, Settings
from branchmark.errors import CourseError, suggest


@dataclass(frozen=True)
class Loan:
    """The questions that a homework takes from one bundled assignment."""

    source: Assignment
    # Each as the source has it, and as the homework sets it.
    pairs: tuple[tuple[Question, Question], ...]

    @property
    def names(self) -> dict[str, str]:
        """What the homework calls each of the source's functions that it grades."""
        return {f: set_.rename.get(f, f) for lent, set_ in self.pairs for f in lent.functions}

    @property
    def numbers(self) -> dict[int, int]:
        return {lent.number: set_.number for lent, set_ in self.pairs}

    @property
    def needs(self) -> set[str]:
        return {name for lent, _ in self.pairs for name in needs_of(self.source, lent)}

    def only(self, numbers: Collection[int]) -> Loan:
        return replace(self, pairs=tuple(p for p in self.pairs if p[1].number in numbers))


def needs_of(source: Assignment, question: Question) -> list[str]:
    """With the packages that no question claims for itself, since all may need those."""
    claimed = {name for other in source.settings.questions for name in other.needs}
    return [*question.needs, *(name for name in source.settings.requires if name not in claimed)]


def name_of(source: Assignment, question: Question) -> str:
    """How `use` names it: by its first function, unless other questions grade that too."""
    function = question.functions[0]
    is_shared = sum(function in other.functions for other in source.questions) > 1
    return f"{source.id}/{question.number if is_shared else function}"


def find_questions(bundled: Course, use: str) -> tuple[Assignment, list[Question]]:
    """For ASSIGNMENT/FUNCTION, ASSIGNMENT/NUMBER or a whole ASSIGNMENT. Raises ValueError."""
    id, _, wanted = (part.strip() for part in use.lower().replace("\\", "/").partition("/"))
    if (id := id.removesuffix(".py")) in bundled.ids():
        source = bundled.assignment(id)
        found = [
            question
            for question in source.questions
            if re.sub(r"^q(?=\d)", "", wanted)
            in ("", str(question.number), *map(str.lower, question.functions))
        ]
        if found:
            return source, found
    known = {
        f"{a.id}/{function}": function for a in bundled.assignments() for function in a.functions
    }
    same = [name for name, function in known.items() if function.lower() == (wanted or id)]
    hint = f"did you mean '{same[0]}'?" if same else suggest(use, known)
    hint = "`branchmark list` shows them" if hint.startswith("choose") else hint
    raise ValueError(f"there is no bundled question {use!r}; {hint}")


def loans_of(homework: Assignment) -> list[Loan]:
    """In the order in which students meet them."""
    bundled, loans = load_course(), dict[str, Loan]()
    for question in sorted(homework.settings.questions, key=lambda question: question.number):
        if not question.origin or not question.set:
            continue
        try:
            source, found = find_questions(bundled, question.origin)
            if len(found) > 1:
                choices = ", ".join(name_of(source, each) for each in found)
                raise ValueError(f"{question.origin!r} is several questions; choose from {choices}")
            loan = loans.get(source.id, Loan(source, ()))
            if earlier := loan.numbers.get(found[0].number):
                raise ValueError(f"question {earlier} is {question.origin!r} too")
            _check_rename(question, found[0])
        except ValueError as error:
            place = f"{homework.folder / 'assignment.toml'}: question {question.number}"
            raise CourseError(f"{place}: {error}") from error
        loans[source.id] = replace(loan, pairs=(*loan.pairs, (found[0], question)))
    for name, uses in Counter(n for loan in loans.values() for n in loan.names.values()).items():
        if uses > 1:
            raise CourseError(f"{homework.folder / 'assignment.toml'}: two functions are {name!r}")
    return list(loans.values())


def _check_rename(question: Question, lent: Question) -> None:
    for old, new in question.rename.items():
        if old not in lent.functions:
            raise ValueError(f"it has no {old!r} to rename; {suggest(old, lent.functions)}")
        if old in lent.fixed_names:
            raise ValueError(f"{old} cannot be renamed, because other tests look for it by name")
        if not new.isidentifier() or keyword.iskeyword(new) or hasattr(builtins, new):
            raise ValueError(f"{new!r} cannot be a function's name")


def settings_with(
    settings: Settings, stated_limits: Collection[str], loans: list[Loan], given: Collection[str]
) -> Settings:
    """As an ordinary assignment would state them."""
    questions = {q.number: q for q in settings.questions if not q.origin}
    for loan in loans:
        for lent, set_ in loan.pairs:
            questions[set_.number] = replace(
                set_,
                title=set_.title or lent.title,
                functions=set_.functions or tuple(loan.names[name] for name in lent.functions),
                use="",
                copied_from="",
            )
    limits = {
        name: max(getattr(loan.source.settings.limits, name) for loan in loans)
        for name in asdict(RunLimits())
        if loans and name not in stated_limits
    }
    packages = [p for loan in loans for p in loan.source.settings.requires if p in loan.needs]
    return replace(
        settings,
        questions=tuple(questions[number] for number in sorted(questions)),
        given=tuple(dict.fromkeys([*settings.given, *sorted(given)])),
        requires=tuple(dict.fromkeys([*settings.requires, *packages])),
        limits=replace(settings.limits, **limits),
    )
