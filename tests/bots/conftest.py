import pytest

from coinche.bots import BOT_IDS
from coinche_api.bots import load_bot


@pytest.fixture(params=BOT_IDS)
def bot(request):
    return load_bot(request.param)


@pytest.fixture(params=["classique-1", "expert-1"])
def first_bot(request):
    return load_bot(request.param)


@pytest.fixture(params=["classique-2", "expert-2"])
def club_bot(request):
    return load_bot(request.param)


@pytest.fixture
def first_classique():
    return load_bot("classique-1")


@pytest.fixture
def classique():
    return load_bot("classique")


@pytest.fixture
def expert():
    return load_bot("expert")
