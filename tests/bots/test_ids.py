"""Each id has its own code, loaded only when it is asked for."""

import subprocess
import sys
from types import SimpleNamespace

from coinche import bots


def modules_loaded_by(code):
    program = f"import sys, coinche.replay, coinche.bots as bots; {code}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_a_newly_listed_id_gets_its_own_bot_and_promises(monkeypatch):
    module = SimpleNamespace(new_bot=lambda: "third bot", promises_of="third promises")
    monkeypatch.setitem(sys.modules, "coinche.bots.ids.classique_3", module)
    monkeypatch.setitem(bots._WEIGHTS, "classique-3", None)
    assert bots.bot_named("classique-3") == "third bot"
    assert bots.promises_at("classique-3") == "third promises"
    assert bots.bot_named("classique-1") is bots.classique.choose


def test_no_bot_is_loaded_before_it_is_asked_for():
    assert not [name for name in modules_loaded_by("pass") if name.startswith("coinche.bots.")]
    loaded = modules_loaded_by("bots.bot_named('classique-1')")
    assert "coinche.bots.classique" in loaded
    assert not [name for name in loaded if "expert" in name]


def test_the_second_classique_loads_no_expert():
    loaded = modules_loaded_by("bots.bot_named('classique-2')")
    assert "coinche.bots.classique2" in loaded
    assert not [name for name in loaded if "expert" in name]


def test_what_the_first_release_loaded_with_the_package_is_still_reached_through_it():
    assert "coinche.bots.expert" in modules_loaded_by("bots.habits.breaches; bots.Expert")
