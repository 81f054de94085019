import gzip
import logging

import pytest

from wordkin.formats.records import Source


@pytest.fixture
def source(tmp_path):
    """Saves text or bytes under a name, gzipped if the name says so, and gives their source."""

    def save(name, content, format=None, **options):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else content.encode()
        path.write_bytes(gzip.compress(data, 1) if name.endswith(".gz") else data)
        return Source(path, format, **options)

    return save


@pytest.fixture
def report(caplog, monkeypatch):
    """What the readers log."""
    monkeypatch.setattr(logging.getLogger("wordkin"), "propagate", True)
    caplog.set_level(logging.INFO, "wordkin")
    return caplog
