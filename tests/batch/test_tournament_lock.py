import pytest

from branchmark.batch.locking import only_run_in
from branchmark.cli import main


def test_a_tournament_keeps_out_of_a_folder_that_is_in_use(tmp_path, capsys):
    pytest.importorskip("choix")
    export, out = tmp_path / "export", tmp_path / "out"
    export.mkdir()
    (export / "one.py").touch()
    with only_run_in(out):
        assert main(["tournament", str(export), "--out", str(out)]) == 2
    assert "another run is writing to" in capsys.readouterr().err
    assert not list(out.glob("[!.]*"))
