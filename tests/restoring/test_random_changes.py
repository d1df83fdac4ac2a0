"""Random changes of every kind around a backup, random losses, then a restore."""

import random
from datetime import date, timedelta
from functools import cache

import pytest

from coinche_api.boards import calendar
from coinche_api.clubs.ledger import Ledger
from coinche_api.moderation.rules import read_rules
from coinche_api.players.notes import read_note
from coinche_api.scores.entry_ids import entry_id
from coinche_api.stores import Day
from tests.support.clubs import ask, id_of, key_of
from tests.support.games import careless_game
from tests.support.stores import cells_in

PLAYERS = range(1, 13)
DAYS = [date(2026, 6, 29) + timedelta(days) for days in range(4)]
BOARDS = [*(f"daily/{day}" for day in DAYS), "free/classique/2026-06", "free/classique/2026-07"]
BUILDING = ["daily"] * 6 + ["free"] * 2 + ["create"] + ["join"] * 5
CHANGING = [
    "erase",
    "rename",
    "merge",
    "hide",
    "unhide",
    "remove",
    "ban",
    "word",
    "leave",
    "expel",
    "renew",
    "hand_over",
    "rename_club",
    "close",
]

game_of = cache(careless_game)


class Players:
    def __init__(self, site, clock, seed):
        self.site, self.api, self.store, self.clock = site, site.api, site.store, clock
        self.chance, self.club_ids, self.merged = random.Random(seed), [], set()

    def live(self, day, kinds):
        self.clock.set(f"{day}T08:00+02:00")
        self.store.open_day(Day(date=day, seed=f"da11da11{day.day:024}", bots="classique-2"))
        for kind in kinds:
            self.clock.now += timedelta(minutes=6)
            getattr(self, kind)(self.chance.choice(PLAYERS))

    def shuffled(self, kinds):
        return self.chance.sample(kinds, len(kinds))

    def entries(self):
        return [entry for each in PLAYERS for entry in self.store.entries_of(id_of(each), "")]

    def clubs(self):
        return list(filter(None, map(Ledger(self.store).club, self.club_ids)))

    def daily(self, player):
        day = self.store.day(calendar.day_at(self.clock()))
        game = game_of(day.seed, self.chance.randrange(4), day.bots)
        self.api.send(game, player, date=str(day.date), pseudonym=self._name(player))

    def free(self, player):
        game = game_of(f"{self.chance.randrange(6):032x}")
        self.api.send(game, player, pseudonym=self._name(player))

    def create(self, player):
        made = ask(self.api, "", player, name=self._word(), pseudonym=self._name(player))
        self.club_ids += [made.json["club"]] if made.status == 201 else []

    def join(self, player):
        for club in self._one(self.clubs()):
            ask(self.api, "/join", player, invitation=club.invitation, pseudonym=self._name(player))

    def erase(self, player):
        assert self.api.erase(player).status == 200

    def rename(self, player):
        body = {"player_key": key_of(player), "pseudonym": self._word()}
        assert self.api.post("/api/pseudonym", body).status == 200

    def merge(self, _):
        """A key is merged once, though a device left behind may go on playing under it."""
        kept, former = self.chance.sample([p for p in PLAYERS if p not in self.merged], 2)
        if ask(self.api, "/merge", kept, former_key=key_of(former)).status == 200:
            self.merged.add(former)

    def hide(self, _):
        self._moderate("hide", self.entries())

    def unhide(self, _):
        self._moderate("unhide", [entry for entry in self.entries() if entry.hidden])

    def remove(self, _):
        self._moderate("remove", self.entries())

    def ban(self, _):
        self._moderate("remove", self.entries(), "--ban")

    def word(self, _):
        self._admin("words", "--add", self._word())

    def leave(self, player):
        for club in self._one(Ledger(self.store).clubs_of(id_of(player))):
            assert ask(self.api, "/leave", player, club=club.id).status == 200

    def expel(self, _):
        self._organise("/remove", names_a_member=True)

    def renew(self, _):
        self._organise("/renew")

    def hand_over(self, _):
        self._organise("/hand-over", names_a_member=True)

    def rename_club(self, _):
        self._organise("/rename", name=self._word())

    def close(self, _):
        self._organise("/close")

    def _organise(self, route, names_a_member=False, **fields):
        for club in self._one(
            [each for each in self.clubs() if len(each.members) > names_a_member]
        ):
            [organiser] = [each for each in PLAYERS if id_of(each) == club.organiser]
            if names_a_member:
                others = [each.player for each in club.members if each.player != club.organiser]
                fields["member"] = self.chance.choice(others)
            assert ask(self.api, route, organiser, club=club.id, **fields).status == 200

    def _moderate(self, command, entries, *options):
        for entry in self._one(entries):
            self._admin(command, entry_id(entry), *options)

    def _admin(self, *args):
        assert self.site.admin(*args, *self.site.where)[0] == 0

    def _name(self, player):
        """As a page does, it keeps the name that the server has."""
        entries = sorted(self.store.entries_of(id_of(player), ""), key=lambda each: each.sent_at)
        noted = read_note(self.store, id_of(player)).pseudonym
        return noted or (entries[-1].pseudonym if entries else f"Joueur {player}")

    def _word(self):
        return "".join(self.chance.sample("bdfgklmnprstvz", 7))

    def _one(self, things):
        return self.chance.sample(things, min(1, len(things)))


def in_sight(players):
    store, ledger = players.store, Ledger(players.store)
    clubs = players.clubs()
    return {
        "entries": set(players.entries()),
        "hidden": {each for each in PLAYERS if store.is_hidden(id_of(each))},
        "rules": read_rules(store),
        "clubs": {club.id: club for club in clubs},
        "lists": {each: {club.id for club in ledger.clubs_of(id_of(each))} for each in PLAYERS},
        "pasts": {stay.id: ledger.past(stay.id) for club in clubs for stay in club.past},
    }


def lived(site, clock, seed):
    """Over a month's end. Returns the players, and what was in sight at the backup."""
    players = Players(site, clock, seed)
    for day in DAYS[:3]:
        changes = players.chance.sample(CHANGING, 4) + ["leave"] * 3 * (day.month == 7)
        players.live(day, ["create", *players.shuffled(BUILDING + changes)])
    site.backup()
    then = in_sight(players)
    players.live(DAYS[3], players.shuffled(BUILDING + CHANGING + ["merge", "erase", "remove"]))
    return players, then


def seeds(*sites):
    return pytest.mark.parametrize(("site", "seed"), sites, indirect=["site"])


def was_erased(site, player):
    return bool(read_note(site.store, player).erased_at)


def assert_counts_are_true(players):
    for board in BOARDS:
        entries = [entry for entry in players.entries() if entry.board == board]
        assert players.store.page(board, limit=1, after=None).players == len(entries)
        assert players.store.field(board) == cells_in(entries)


@seeds(("folder", 0), ("aws", 0))
def test_a_restore_of_a_site_that_has_lost_nothing_changes_nothing(site, clock, seed):
    players, then = lived(site, clock, seed)
    before = in_sight(players)
    assert all(before[kind] != then[kind] for kind in ("entries", "rules", "clubs", "lists"))
    site.restore()
    assert in_sight(players) == before


@seeds(
    *(("folder", seed) for seed in range(1, 5)),
    *(pytest.param("folder", seed, marks=pytest.mark.long) for seed in range(5, 50)),
    *(pytest.param("aws", seed, marks=pytest.mark.long) for seed in (1, 2)),
)
def test_what_was_lost_comes_back_and_nothing_that_was_undone(site, clock, seed):
    players, then = lived(site, clock, seed)
    before, chance = in_sight(players), players.chance
    # No backup can bring back a later game, and the one that it replaced would return.
    backed_up = {(entry.sent_at, entry.record) for entry in then["entries"]}
    for entry in players.entries():
        if (entry.sent_at, entry.record) in backed_up and chance.random() < 0.6:
            site.lose_entry(entry.board, entry.player)
    for player in sorted(before["hidden"] & then["hidden"]):
        site.lose_mark(id_of(player))
    kept = [each for each in before["clubs"] if each in then["clubs"]]
    lost = chance.sample(kept, min(1, len(kept)))
    for club in lost:
        site.lose_document(f"club#{club}")
    for player in PLAYERS:
        if chance.random() < 0.5 and not any(
            each in before["lists"][player] | then["lists"][player] for each in lost
        ):
            site.lose_document(f"player#{id_of(player)}")
    for past in then["pasts"]:
        site.lose_document(f"past#{past}")

    site.restore()

    after = in_sight(players)
    missing = before["entries"] - after["entries"]
    for entry in missing & then["entries"]:
        # A key that was erased and then merged into leaves a doubt, and a doubt leaves out.
        assert before["rules"].bans(entry.board, entry.record) or was_erased(site, entry.player)
    for entry in after["entries"] - before["entries"]:
        assert (entry.board, entry.player) in {(each.board, each.player) for each in missing}
        assert not before["rules"].bans(entry.board, entry.record)
    assert (after["hidden"], after["rules"]) == (before["hidden"], before["rules"])
    assert_counts_are_true(players)
    assert after["clubs"].keys() <= before["clubs"].keys()
    for club in before["clubs"].values():
        if club.id not in lost:
            assert after["clubs"][club.id] == club
            assert all(
                (club.id in after["lists"][p]) == bool(club.member(id_of(p))) for p in PLAYERS
            )
        elif back := after["clubs"].get(club.id):
            rows = [{(m.player, m.pseudonym, m.hidden) for m in c.members} for c in (back, club)]
            assert rows[0] <= rows[1]
    for name, past in after["pasts"].items():
        was = before["pasts"][name]
        owners = {was.player, then["pasts"].get(name, was).player} - {None}
        if past.player or not any(was_erased(site, each) for each in owners):
            assert (past.player, past.hidden) == (was.player, was.hidden)
        assert past.scores.items() <= was.scores.items()
    site.restore()
    assert in_sight(players) == after
