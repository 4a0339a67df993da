import pytest

from grader.preview.reader import Reader


@pytest.fixture(scope="session")
def reader():
    with Reader() as shared:
        yield shared
