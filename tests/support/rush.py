"""A rush of submissions on a failing table, for moto and for the emulator."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import chain

from coinche.game import deals_of, final_score
from coinche_api.boards.tally import cells_of, results_of
from coinche_api.errors import ApiError
from coinche_api.handlers.submit import submit
from coinche_api.moderation.rules import Rules
from coinche_api.names import player_of
from coinche_api.players.erasing import erase_player
from coinche_api.stores import Allowance, Standing
from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.table import Table
from coinche_api.web.models import Submission
from tests.support.dynamo import Faulty
from tests.support.field import DATE, DAY, daily_game, played
from tests.support.games import bot_game, score_of_record, seed_number
from tests.support.stores import BOARD, DAILY_BOARD, plainly_sorted, whole_board

NOON = datetime(2026, 6, 15, 12, tzinfo=UTC)
WRITERS = 16


def check_a_rush(client, table, *, players, shards):
    """Each player sends two free games and two daily ones, all at once, and one of each twice.

    Then a quarter erase theirs, twice.
    """
    chance, faulty = random.Random(3), Faulty(client)
    # Patient, so that a busy machine cannot make it give up a retry that would succeed.
    store = DynamoStore(Table(table, faulty, patience=120), shards=shards)
    games = [bot_game(seed_number(number)) for number in range(10)]
    keys = [f"{number:032x}" for number in range(players)]
    store.open_day(DAY)
    sent = [(key, game) for key in keys for game in _three_of_two(chance, games)]
    daily = [(key, game) for key in keys for game in _three_of_two(chance, range(8))]

    def send(number, key, game, date=None):
        submission = Submission(pseudonym="Zoé", player_key=key, game=game, date=date)
        allowance = Allowance(holder=f"address {number % 5}", limit=10**6, expires_at=2**32)
        now = NOON + timedelta(microseconds=number)
        return submit(store, submission, now, allowance, Rules())

    def send_daily(number, key, game):
        try:
            send(number, key, daily_game(game), DATE)
        except ApiError as error:
            return error.code
        return "stands"

    def erase(key):
        return erase_player(store, player_of(key), NOON)

    with ThreadPoolExecutor(WRITERS) as pool:
        verdicts = list(pool.map(send, range(len(sent)), *zip(*sent, strict=True)))
        best = {}
        for (key, game), (verdict, _) in zip(sent, verdicts, strict=True):
            assert verdict.score == score_of_record(game) <= verdict.best
            assert 1 <= verdict.rank <= min(verdict.players, players)
            best[player_of(key)] = max(best.get(player_of(key), 0), verdict.score)
        _check_the_board(store, best)

        outcomes = list(pool.map(send_daily, range(len(daily)), *zip(*daily, strict=True)))
        stood = {each for each, outcome in zip(daily, outcomes, strict=True) if outcome == "stands"}
        assert set(outcomes) == {"stands", "already_played"}
        assert sorted(key for key, _ in stood) == keys
        _check_the_field(store, [game for _, game in stood])

        leaving = keys[::4]
        list(pool.map(erase, sorted(leaving * 2)))
        for key in leaving:
            del best[player_of(key)]
        _check_the_board(store, best)
        _check_the_field(store, [game for key, game in stood if key not in leaving])
    assert faulty.injected == Faulty.KINDS


def _three_of_two(chance, games):
    first, second = chance.sample(games, 2)
    return first, second, first


def _check_the_field(store, games):
    finished = [played(game)[1] for game in games]
    cells = [cells_of(final_score(game), results_of(deals_of(game))) for game in finished]
    assert store.field(DAILY_BOARD) == Counter(chain(*cells))


def _check_the_board(store, best):
    entries = [store.entry(BOARD, player) for player in best]
    assert {entry.player: entry.score for entry in entries} == best
    expected = plainly_sorted(entries)
    assert whole_board(store) == expected
    for rank, score in {(rank, score) for rank, _, score in expected}:
        assert store.standing(BOARD, score) == Standing(rank=rank, players=len(best))
