"""A duel's figures, for people to read."""

from .duel import Duel
from .figures import Figures, Taking

_TOO_FEW = "too few to tell"


def report(duel: Duel, figures: Figures) -> str:
    compared = (
        "whole deals" if duel.auction is None else f"card play after {duel.auction}'s auction"
    )
    margin, won = figures.margin, figures.games_won
    rows = {
        "A's margin": f"{margin.mean:+.1f} ± {margin.interval:.1f} a deal" if margin else _TOO_FEW,
        "A's games won": (
            f"{won.mean:.1%} ± {won.interval:.1%} of {figures.games}" if won else _TOO_FEW
        ),
        "Median game": f"{figures.median_played_deals:g} played deals" if won else _TOO_FEW,
        "Passed out": f"{figures.passed_out:.1%} of {figures.deals} deals",
        "A's contracts": _contracts(figures.a),
        "B's contracts": _contracts(figures.b),
    }
    title = f"{duel.a} (A) against {duel.b} (B): {compared}, seed {duel.seed}, 95% intervals"
    return "\n".join([title, *(f"  {label:<15}{text}" for label, text in rows.items())])


def _contracts(taking: Taking) -> str:
    if not taking.contracts:
        return "none"
    return f"{taking.contracts}, {taking.made:.1%} made, {taking.coinched:.1%} coinched"
