"""`coinche arena`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Final

import typer

from ..failure import CommandError
from .duel import Duel
from .figures import figures_of
from .report import report

_DEFAULT_DEALS: Final = 1000
_MOST: Final = 1_000_000
_PAIR_HELP: Final = (
    "A level or id, noisy (a stand-in for a person), or Colver's rule, isdd or v6. "
    "X+Y seats two different partners; "
    "X:pass and X:coinche make that call whenever they can, and play X's cards."
)


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PAIR_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help="The other pair.")],
    deals: Annotated[
        int | None,
        typer.Option(metavar="N", min=2, max=_MOST, help=f"Deals; {_DEFAULT_DEALS} by default."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=2, max=_MOST, help="Games to 1000, in place of deals."),
    ] = None,
    auction: Annotated[
        str | None,
        typer.Option(metavar="BOT", help="Compare card play alone: BOT bids for every seat."),
    ] = None,
    seed: Annotated[str, typer.Option(metavar="TEXT", help="Decides the cards.")] = "arena",
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=256, help="Processes; one a core by default."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    cards: Annotated[
        str | None,
        typer.Option(metavar="BOT", help="Compare bidding alone: BOT plays every card."),
    ] = None,
    v6_weights: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", readable=False, help="bid_v6_isdd.bin from Colver 0.9.1, to seat v6."
        ),
    ] = None,
) -> None:
    """Measure pair A against pair B. Each deal is played twice, with the sides swapped."""
    from .running import run

    if games is not None and (deals is not None or auction is not None):
        raise CommandError("--games goes with neither --deals nor --auction")
    if auction is not None and cards is not None:
        raise CommandError("--auction with --cards leaves nothing to compare")
    if not seed.isprintable():
        raise CommandError("--seed must be printable text")
    duel = Duel(a=a, b=b, seed=seed, auction=auction, cards=cards, v6_weights=v6_weights)
    for name in (a, b, auction, cards):
        if name is not None:
            duel.team(name)
    pairs = run(duel.game if games else duel.deal, games or deals or _DEFAULT_DEALS, jobs)
    figures = figures_of(pairs, are_games=games is not None)
    print(json.dumps(asdict(figures)) if as_json else report(duel, figures))
