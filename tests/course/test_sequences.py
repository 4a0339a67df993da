"""Whatever a TA does, in whatever order, an export is right or refused."""

from collections import Counter

from tests.support.sequences import Sequence


def test_no_exported_total_differs_from_the_models(tmp_path, monkeypatch):
    seen = Counter()
    for seed in range(3):
        (tmp_path / str(seed)).mkdir()
        monkeypatch.chdir(tmp_path / str(seed))
        seen += Sequence(seed).run(25)
    assert {"grade", "mark", "add", "move", "resubmit", "export refused"} <= set(seen)
    assert seen["export"] > 2 * seen["export refused"]
