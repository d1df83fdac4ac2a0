"""The server's speed and memory. Times are the processor's, and what is compared runs in turns."""

import os
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any, Final, cast

from coinche.bots import BOT_IDS, level_of
from coinche.record import Record, record_to_json
from coinche.replay import replay_to_end, simulate
from coinche_api.bots import load_bot
from coinche_api.handlers import submit
from coinche_api.stores import Day, Store
from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.backend import Backend
from coinche_api.web.http import Function
from coinche_api.web.telemetry import logger
from harness.events import event
from harness.self_play import decisions, numbered_deal
from infra.bundles import build_bundles
from infra.emulator import THIS_ARCHITECTURE
from infra.settings import SetupError

from .cold_start import cold_run

GAMES: Final = 40
ROUNDS: Final = 3
PEER_DEALS: Final = 10

_FIRST_DAY: Final = datetime(2030, 1, 1, 12, tzinfo=UTC)
_EXPERT_REPLAY: Final = """
from coinche.replay import simulate
from coinche_api.bots import load_bot
simulate("0" * 32, bots="expert", player="expert", load_bot=load_bot)
"""


def games_in_turn(seeds: Sequence[str]) -> list[Record]:
    """A game of each id on the first seed, then of each on the second, and so on."""
    return [
        simulate(seed, bots=name, player=name, load_bot=load_bot)
        for seed in seeds
        for name in BOT_IDS
    ]


def multiple_of_last_id(name: str, replays: Mapping[str, Sequence[float]]) -> str:
    """A clause that sets its median replay against that of the id before it, if there is one."""
    earlier = [each for each in BOT_IDS if level_of(each) == level_of(name) and each < name]
    if not earlier:
        return ""
    return f", {median(replays[name]) / median(replays[earlier[-1]]):.2f} times {earlier[-1]}'s"


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    """The milliseconds that it took, and its result."""
    start = time.process_time()
    result = work()
    return 1000 * (time.process_time() - start), result


class TimedStore:
    """Adds up the time spent in a store, and in its parts."""

    def __init__(self, store: object, whole: "TimedStore | None" = None) -> None:
        self._store, self._whole = store, whole or self
        self.ms = 0.0

    def __getattr__(self, name: str) -> "Callable[..., Any] | TimedStore":
        member = getattr(self._store, name)

        def call(*args: Any, **options: Any) -> Any:
            ms, result = timed(partial(member, *args, **options))
            self._whole.ms += ms
            return result

        return call if callable(member) else TimedStore(member, self._whole)


def submit_ms(handler: Function, store: TimedStore, body: dict[str, Any]) -> float:
    store.ms = 0
    ms, answer = timed(partial(handler, event("/api/scores", body), None))
    if answer["statusCode"] != 201:
        raise RuntimeError(f"the game was not stored: {answer['body']}")
    return float(ms - store.ms)


def replays_and_submits(records: list[Record], folder: Path) -> list[tuple[float, float]]:
    """Each game's best replay, and its best submit as a daily game, logs and metrics included."""
    sqlite, now = SqliteStore(folder / "scores.sqlite"), _FIRST_DAY
    store = TimedStore(sqlite)
    backend = Backend(store=cast(Store, store), clock=lambda: now, stage="benchmark")
    handler, best = Function(submit.add_routes, backend), []
    for record in records:
        now += timedelta(days=1)
        sqlite.open_day(Day(date=now.date(), seed=record.seed, bots=record.bots))
        body = {"pseudonym": "Joueuse", "date": str(now.date()), "game": record_to_json(record)}
        replays, submits = [], []
        for player in range(ROUNDS):
            replays.append(timed(partial(replay_to_end, record, load_bot))[0])
            submits.append(submit_ms(handler, store, body | {"player_key": f"{player:032x}"}))
        best.append((min(replays), min(submits)))
    sqlite.close()
    return best


def report_games() -> None:
    records = games_in_turn([f"da11da11{number:024x}" for number in range(GAMES)])
    with TemporaryDirectory() as folder, Path(os.devnull).open("w") as nowhere:
        logger.registered_handler.stream = nowhere  # type: ignore[attr-defined]
        with redirect_stdout(nowhere):
            times = replays_and_submits(records, Path(folder))
    by_id: dict[str, list[tuple[float, float]]] = {name: [] for name in BOT_IDS}
    for record, best in zip(records, times, strict=True):
        by_id[record.bots].append(best)
    replays = {name: [replayed for replayed, _ in games] for name, games in by_id.items()}
    for name, games in by_id.items():
        submit_median = median(sent for _, sent in games)
        ratio = median(sent / replayed for replayed, sent in games)
        print(
            f"Replay, {name}: median {median(replays[name]):.1f} ms"
            f"{multiple_of_last_id(name, replays)}, slowest {max(replays[name]):.1f} ms"
        )
        print(f"Submit, {name}: median {submit_median:.1f} ms, {ratio:.2f} times its replay")


def report_peer() -> None:
    """On the expert's own choices of a card. Setting up Colver's table is not counted."""
    if find_spec("colver") is None:
        print("Decision: not measured. Colver is in the optional group `peer`.")
        return
    from coinche_cli.arena.peer import ColverTable

    expert, ours, theirs = load_bot("expert"), [], []
    for number in range(PEER_DEALS):
        deal = numbered_deal(number)
        for view, _, after in decisions(expert, deal):
            if view.auction.turn is None and len(view.legal) > 1:
                table = ColverTable("isdd", deal)
                theirs.append(timed(partial(table.agent.action, table.env))[0])
                ours.append(min(timed(partial(expert, view))[0] for _ in range(ROUNDS)))
            deal = after
    for name, average in (("mean", mean), ("median", median)):
        print(
            f"Decision, {name} of {len(ours)} cards: expert {average(ours):.2f} ms, "
            f"isdd {average(theirs):.1f} ms, {average(theirs) / average(ours):.0f} times as long"
        )


def report_memory() -> None:
    """The built functions, each in a process of its own, on Lambda's version of Python."""
    load = "from coinche_api.handlers.{} import handler".format
    sources = {name: load(name) for name in ("seed", "leaderboard", "submit")}
    sources["submit with an expert's game"] = load("submit") + _EXPERT_REPLAY
    try:
        bundles = build_bundles(THIS_ARCHITECTURE)
        for name, source in sources.items():
            print(f"Peak memory, {name}: {cold_run(bundles, source)[-1]:.0f} MB")
    except SetupError as error:
        print(f"Peak memory: not measured, {error}.")


def main() -> None:
    print(f"{GAMES} games of each id, the best of {ROUNDS} rounds; a submit without its store")
    report_games()
    report_peer()
    report_memory()


if __name__ == "__main__":
    main()
