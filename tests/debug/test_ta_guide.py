"""The guide's commands print what it says that they print."""

import re
import shlex
import shutil

import pytest
from support import ROOT, edit

from branchmark.cli import main


@pytest.mark.slow
def test_the_guide_can_be_followed(tmp_path, monkeypatch, capsys):
    guide = (ROOT / "docs" / "ta.md").read_text(encoding="utf-8")
    blocks = {
        kind: re.findall(rf"```{kind}\n(.*?)```", guide, re.DOTALL) for kind in ("sh", "text")
    }
    copy, *commands = map(shlex.split, "".join(blocks["sh"]).splitlines())
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / copy[1], copy[2])
    assert [main(command[1:]) for command in commands] == [0] * len(commands)

    for old, new in re.findall(r"`([^`]+)` on line \d+ to\s`([^`]+)`", guide):
        edit(tmp_path / copy[2], f"move), {old})", f"move), {new})")
    main(next(command for command in commands if "--test" in command)[1:])
    printed = capsys.readouterr().out
    assert [block for block in blocks["text"] if block not in printed] == []
