import shutil

import pytest

from branchmark.build.zips import student_files
from branchmark.course.staff_code import use_modules_in
from branchmark.suite.dry_run import survey


class Kits:
    """Each bundled assignment's plans and kit, worked out once."""

    def __init__(self, course, folders):
        self.course, self.folders, self.built = course, folders, {}

    def _build(self, id):
        # The tests load kits in this process, where one assignment's modules are found at a time.
        use_modules_in(self.course.assignment(id).folder)
        if id not in self.built:
            plans = survey(self.course.assignment(id))
            self.built[id] = plans, student_files(self.course.assignment(id), plans)
        return self.built[id]

    def plans(self, id):
        return self._build(id)[0]

    def files(self, id):
        return self._build(id)[1]

    def unzipped(self, id):
        """A new copy, which holds the reference."""
        folder = self.folders.mktemp(id)
        for name, data in self.files(id).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        shutil.copy(self.course.assignment(id).reference, folder)
        return folder


@pytest.fixture(scope="session")
def kits(course, tmp_path_factory):
    return Kits(course, tmp_path_factory)
