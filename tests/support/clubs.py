"""Players who call the clubs' routes, and a month's table worked out the plain way."""

from coinche_api.names import player_of


def key_of(player):
    return f"{player:032x}"


def id_of(player):
    return player_of(key_of(player))


def ask(api, route, player, **fields):
    return api.post(f"/api/clubs{route}", {"player_key": key_of(player)} | fields)


def create(api, player=1, name="Café du coin"):
    return ask(api, "", player, name=name, pseudonym=f"Joueur {player}")


def join(api, club, player):
    return ask(api, "/join", player, invitation=club["invitation"], pseudonym=f"Joueur {player}")


def club_of(api, organiser, *others, name="Café du coin"):
    club = create(api, organiser, name).json
    assert [join(api, club, player).status for player in others] == [201] * len(others)
    return club


def table(api, club, player, **fields):
    return ask(api, "/table", player, club=club["club"], **fields)


def rows_of(answer):
    """By id: the rank, the points and the days."""
    return {row["id"]: (row["rank"], row["points"], row["days"]) for row in answer["members"]}


def plain_table(scores):
    """From each member's scores by day."""
    points = dict.fromkeys(scores, 0)
    for member, days in scores.items():
        for day, score in days.items():
            others = [
                theirs[day] for other, theirs in scores.items() if other != member and day in theirs
            ]
            points[member] += 1 + 2 * sum(other < score for other in others) + others.count(score)
    return {
        member: (1 + sum(other > mine for other in points.values()), mine, scores[member])
        for member, mine in points.items()
    }
