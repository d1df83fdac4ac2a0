"""The items and units that each of the clubs' routes takes, in mid-month, on the emulator."""

import tempfile
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any, Final

from coinche_api.names import player_of
from infra.emulator import client, emulator

from .cost import Measure, bill
from .planted_day import Crowd
from .table_use import A_GAME, DAILY, DAY, NOON, Site, dollars_of

_SIZES: Final = (5, 20, 100)
_DAYS_BEFORE: Final = 4
"""A summary makes earlier days free, so more of them would only slow this run."""


def measure_club(site: Site, size: int) -> dict[str, Measure]:
    """Every member played on each earlier day, and half of them have played today."""
    keys = [f"{size:08x}{number:024x}" for number in range(1, size + 1)]
    organiser, last = keys[0], keys[-1]

    def ask(route: str, key: str = organiser, **fields: Any) -> Callable[[], Any]:
        return partial(site.call, f"/api/clubs{route}", {"player_key": key, **fields})

    site.open_day(NOON - timedelta(days=_DAYS_BEFORE))
    named = {"pseudonym": "Marie-Camille"}
    club = ask("", name="Les amis du café du coin", **named)()
    about, invited = {"club": club["club"]}, {"invitation": club["invitation"]}
    for key in keys[1:-1]:
        ask("/join", key, **invited, **named)()
    for back in range(_DAYS_BEFORE, -1, -1):
        game = site.open_day(NOON - timedelta(days=back))
        for key in keys if back else keys[: size // 2]:
            site.send(game, key, date=str(site.now.date()))

    once = partial(site.measure, times=0)
    member = {**about, "member": player_of(keys[1])}
    return {
        "invitation": site.measure(ask("/invitation", last, **invited)),
        "join": once(ask("/join", last, **invited, **named)),
        "mine": site.measure(ask("/mine")),
        "table": site.measure(ask("/table", **about)),
        "sheet": site.measure(ask("/sheet", **about)),
        "game": site.measure(ask("/game", **member)),
        "submit, daily": once(partial(site.send, game, last, date=str(NOON.date()))),
        "rename": once(ask("/rename", **about, name="Chez Camille")),
        "renew": once(ask("/renew", **about)),
        "merge": once(ask("/merge", "f" * 24 + f"{size:08x}", former_key=keys[2])),
        "leave": once(ask("/leave", last, **about)),
        "remove": once(ask("/remove", **about, member=player_of(keys[3]))),
        "hand-over": once(ask("/hand-over", **member)),
        "close": once(ask("/close", keys[1], **about)),
        "create": once(ask("", name="Un autre club", **named)),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, emulator(Path(folder)) as endpoint:
        site = Site(client("dynamodb", endpoint), Crowd(DAILY, DAY.seed), 1_000_000)
        usual = site.requests()
        alone = {name: site.measure(usual[name]) for name in A_GAME}
        clubs = {size: measure_club(site, size) for size in _SIZES}
    print("members  request        read  written  read units  write units  processor ms")
    for size, measures in {0: alone, **clubs}.items():
        for name, measure in measures.items():
            use = measure.use
            print(
                f"{size:7}  {name:13}  {use.items_read:4}  {use.items_written:7}"
                f"  {use.read_units:10.1f}  {use.write_units:11}"
                f"  {measure.processor_seconds * 1000:12.1f}"
            )
    in_a_club = alone | {name: clubs[20][name] for name in ("submit, daily", "table", "sheet")}
    for who, game in (("in no club", alone), ("in a club of 20", in_a_club)):
        lines = bill(list(game.values()))
        print(f"\nA million games {who}: {dollars_of(lines)}")
        for name, (amount, dollars) in lines.items():
            print(f"{name:20} {amount:7.3f} a game  ${dollars:5.2f}")


if __name__ == "__main__":
    main()
