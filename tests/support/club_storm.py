"""Random operations on clubs from several threads, then every table against a plain recount.

A `call(path, body)` answers with a status and a JSON value.
"""

import random
from concurrent.futures import ThreadPoolExecutor

from tests.support.clubs import id_of, key_of, plain_table, rows_of

PLAYERS = range(1, 11)


def operation(chance, clubs, games):
    player, other = chance.choice(PLAYERS), chance.choice(PLAYERS)
    club = chance.choice(clubs)
    who, named = {"player_key": key_of(player)}, {"pseudonym": f"Joueur {player}"}
    day, game = chance.choice(games)
    weighted = [
        (8, "/api/scores", named | {"game": game, "date": day}),
        (9, "/api/clubs/join", named | {"invitation": club["invitation"]}),
        (2, "/api/clubs/leave", {"club": club["club"]}),
        (2, "/api/clubs/table", {"club": club["club"]}),
        (1, "/api/clubs", named | {"name": f"Club {other}"}),
        (1, "/api/clubs/merge", {"former_key": key_of(other)}),
        (1, "/api/clubs/hand-over", {"club": club["club"], "member": id_of(other)}),
        (1, "/api/clubs/remove", {"club": club["club"], "member": id_of(other)}),
        (1, "/api/erase", {}),
    ]
    [(_, path, fields)] = chance.choices(weighted, [weight for weight, _, _ in weighted])
    return path, who | fields


def found_clubs(call):
    """Each has a founder who takes no part, so that it outlives the storm."""
    founders = [
        {"player_key": key_of(90 + number), "pseudonym": "Fondateur"} for number in range(6)
    ]
    clubs = [call("/api/clubs", founder | {"name": "Club"})[1] for founder in founders]
    for founder, club in list(zip(founders, clubs, strict=True))[:2]:
        call(
            "/api/clubs/join",
            {"player_key": key_of(1), "pseudonym": "Joueur 1", "invitation": club["invitation"]},
        )
        call(
            "/api/clubs/hand-over",
            {"player_key": founder["player_key"], "club": club["club"], "member": id_of(1)},
        )
    return clubs


def storm(call, clubs, games, *, seed, operations, threads=4):
    """One request in four is sent twice, as if its answer had been lost. Returns the statuses."""
    chance = random.Random(seed)
    planned = [operation(chance, clubs, games) for _ in range(operations)]
    sent = [each for each in planned for _ in range(1 + (chance.random() < 0.25))]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(lambda each: call(*each)[0], sent))


def check_tables(call, days, finished=None):
    """The recount reads the public boards' own rows. Returns how many scores the tables hold.

    `finished` has the months that are over, and in each the results first seen, by club.
    """
    players, counted = [*PLAYERS, *range(90, 96)], 0
    scores = {id_of(player): {} for player in players}
    members = {}
    for player in players:
        who = {"player_key": key_of(player)}
        for day in days:
            if entry := call("/api/standing", who | {"date": day})[1]["entry"]:
                scores[id_of(player)][day] = entry["score"]
        own = call("/api/clubs/mine", who)[1]["clubs"]
        assert len(own) <= 5
        for club in own:
            members.setdefault(club["club"], []).append(player)
    for club, listed in members.items():
        for month in {day[:7] for day in days}:
            _, table = call(
                "/api/clubs/table", {"player_key": key_of(listed[0]), "club": club, "month": month}
            )
            if month in (finished or {}):
                rows = rows_of(table)
                assert rows == plain_table({row: days for row, (_, _, days) in rows.items()})
                results = sorted(map(str, rows.values()))
                assert finished[month].setdefault(club, results) == results
                continue
            theirs = {
                id_of(p): {d: s for d, s in scores[id_of(p)].items() if month in d} for p in listed
            }
            assert rows_of(table) == plain_table(theirs)
            assert len(table["members"]) == len(listed)
            assert sum(row["organiser"] for row in table["members"]) == 1
            counted += sum(map(len, theirs.values()))
    return counted
