"""A rush of submissions on a failing table, for moto and for the emulator."""

import random
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from coinche_api.identity import player_of
from coinche_api.models import Submission
from coinche_api.moderation import erase_player
from coinche_api.stores import Allowance, Standing, StoreUnavailableError
from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.table import Table
from coinche_api.submit import submit
from tests.support.dynamo import Faulty
from tests.support.games import bot_game, score_of_record, seed_number
from tests.support.stores import BOARD, plainly_sorted, whole_board

NOON = datetime(2026, 6, 15, 12, tzinfo=UTC)
WRITERS = 16


def check_a_rush(client, table, *, players, shards):
    """Each player sends two games, each twice, all at once. Then a quarter erase theirs, twice."""
    chance, faulty = random.Random(3), Faulty(client)
    store = DynamoStore(Table(table, faulty), shards=shards)
    games = [bot_game(seed_number(number)) for number in range(10)]
    keys = [f"{number:032x}" for number in range(players)]
    sent = [(key, game) for key in keys for game in chance.sample(games, 2) * 2]

    def send(number):
        key, game = sent[number]
        submission = Submission(pseudonym="Zoé", player_key=key, game=game)
        allowance = Allowance(holder=f"address {number % 5}", limit=10**6, expires_at=2**32)
        now = NOON + timedelta(microseconds=number)
        return _until_answered(lambda: submit(store, submission, now, allowance))

    def erase(key):
        return _until_answered(lambda: erase_player(store, player_of(key), NOON))

    with ThreadPoolExecutor(WRITERS) as pool:
        verdicts = list(pool.map(send, range(len(sent))))
        best = {}
        for (key, game), (verdict, _) in zip(sent, verdicts, strict=True):
            assert verdict.score == score_of_record(game) <= verdict.best
            assert 1 <= verdict.rank <= min(verdict.players, players)
            best[player_of(key)] = max(best.get(player_of(key), 0), verdict.score)
        _check_the_board(store, best)

        leaving = keys[::4]
        list(pool.map(erase, sorted(leaving * 2)))
        for key in leaving:
            del best[player_of(key)]
        _check_the_board(store, best)
    assert faulty.injected == Faulty.KINDS


def _check_the_board(store, best):
    entries = [store.entry(BOARD, player) for player in best]
    assert {entry.player: entry.score for entry in entries} == best
    expected = plainly_sorted(entries)
    assert whole_board(store) == expected
    for rank, score in {(rank, score) for rank, _, score in expected}:
        assert store.standing(BOARD, score) == Standing(rank=rank, players=len(best))


def _until_answered(request):
    """As the page does after a 503."""
    for _ in range(5):
        try:
            return request()
        except StoreUnavailableError:
            continue
    return request()
