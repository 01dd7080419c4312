"""One submission in an export, and whose it is."""

from __future__ import annotations

from dataclasses import dataclass, field

from branchmark.batch.listing import File, Folder, files_in
from branchmark.gradescope import identity
from branchmark.pool.packing import Upload
from searchlab.text import printable

MAX_UPLOAD_MEGABYTES = 100
# The id of everyone who sent nothing, and the folder of their feedback.
NO_SUBMISSION = "no-submission"
# The folder of the diffs that only staff see.
REPAIRS = "repairs"
# An entry's folder is written beside these.
OWN_NAMES = ["grades.csv", "canvas.csv", "changes.csv", "standings.csv", "games.txt", "report.html"]


class Unreadable(Exception):
    """The export does not give this submission up. That need not be the student's fault."""


@dataclass(frozen=True)
class Person:
    name: str = ""
    sid: str = ""
    email: str = ""
    canvas_id: str = ""
    login: str = ""

    @property
    def label(self) -> str:
        return self.name or self.email or self.sid or self.login or self.canvas_id

    @property
    def described(self) -> str:
        """Enough to tell two people of one name apart."""
        details = [each for each in (self.sid or self.canvas_id, self.email) if each]
        details = [each for each in details if each != self.label]
        return f"{self.label} ({', '.join(details)})" if details else self.label

    @property
    def identity(self) -> str:
        """What stays the same when they submit again, or '' if the export does not say."""
        return self.canvas_id or self.email.lower() or self.sid


@dataclass
class Entry:
    # Unique in its export, and safe as the name of a folder.
    id: str
    people: list[Person]
    content: File | Folder | None = field(repr=False)
    # The name that `content` was uploaded under, if it is one file.
    filename: str = ""
    submitted: str = ""
    late: bool = False
    # The score that the platform has on record.
    recorded_score: float | None = None
    notes: list[str] = field(default_factory=list)
    # Those of `people` who match nobody on the roster, or more than one.
    unmatched: list[Person] = field(default_factory=list)

    def __post_init__(self) -> None:
        # Before a roster has added to their details.
        self.as_sent = list(self.people)

    @property
    def seed_name(self) -> str:
        """Seeds its cases as Gradescope did, where each student gets their own."""
        return identity(person.email for person in self.as_sent) or self.id

    @property
    def name(self) -> str:
        """Everyone in the group."""
        names = list(filter(None, (person.label for person in self.people)))
        return ("; " if "," in "".join(names) else ", ").join(names) or self.id

    def upload(self) -> Upload:
        """Reads its files, which is possible only while the export is open."""
        if self.content is None:
            raise Unreadable("The export lists this submission, but holds no files for it.")
        content = self.content
        files = {self.filename: content} if isinstance(content, File) else dict(files_in(content))
        if sum(file.size for file in files.values()) > MAX_UPLOAD_MEGABYTES << 20:
            raise Unreadable(f"It is larger than {MAX_UPLOAD_MEGABYTES} MB: grade it by itself.")
        data = {name: _read(name, file) for name, file in files.items()}
        return Upload(data, alone=isinstance(content, File))


def _read(name: str, file: File) -> bytes:
    try:
        return file.read()
    except Exception as error:  # Each of a zip's compressors has errors of its own.
        cause = getattr(error, "strerror", None) or str(error)
        if "password" in cause:
            cause = "it is encrypted"
        raise Unreadable(printable(f"{name} could not be read from the export: {cause}")) from error
