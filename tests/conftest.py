import gc
import os

import pytest
from hypothesis import settings

from tests.support import build, copy_shipped_book
from wainwright.rules.language import ENGLISH, use_language
from wainwright.words import Words, use_words

# As in the command, since most builds run in this process.
gc.set_threshold(200_000)
# Or else each command that a test starts would compile all of its Python again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_english():
    """Loading a book sets the language of the whole process, and tests share one."""
    use_language(ENGLISH)
    use_words(Words())
    yield
    use_language(ENGLISH)
    use_words(Words())


@pytest.fixture(scope="session")
def shipped_site(tmp_path_factory):
    """The site folder of one real build of the vehicle handbook. Tests only read it."""
    return build(copy_shipped_book(tmp_path_factory.mktemp("shipped")))
