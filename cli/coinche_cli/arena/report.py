"""A duel's figures, for people to read."""

from .duel import Duel
from .figures import Figures, Taking

_TOO_FEW = "too few to tell"


def report(duel: Duel, figures: Figures) -> str:
    margin, won = figures.margin, figures.games_won
    rows = {
        "A's margin": f"{margin.mean:+.1f} ± {margin.interval:.1f} a deal" if margin else _TOO_FEW,
        "A's games won": (
            f"{won.mean:.1%} ± {won.interval:.1%} of {figures.games}" if won else _TOO_FEW
        ),
        "Median game": f"{figures.median_played_deals:g} played deals" if won else _TOO_FEW,
        "6 to 9 deals": f"{figures.games_of_six_to_nine:.1%} of games" if won else _TOO_FEW,
        "Both sides bid": f"{figures.both_sides_bid:.1%} of {figures.deals} deals",
        "Passed out": f"{figures.passed_out:.1%} of {figures.deals} deals",
        "A's contracts": _contracts(figures.a),
        "B's contracts": _contracts(figures.b),
        "A's coinches": _coinches(figures.a),
        "B's coinches": _coinches(figures.b),
    }
    compared = _compared(duel)
    title = f"{duel.a} (A) against {duel.b} (B): {compared}, seed {duel.seed}, 95% intervals"
    return "\n".join([title, *(f"  {label:<16}{text}" for label, text in rows.items())])


def _compared(duel: Duel) -> str:
    if duel.auction is not None:
        return f"card play after {duel.auction}'s auction"
    return "whole deals" if duel.cards is None else f"bidding before {duel.cards}'s card play"


def _contracts(taking: Taking) -> str:
    if not taking.contracts:
        return "none"
    return (
        f"{taking.contracts}, {taking.made:.1%} made, {taking.coinched:.1%} coinched, "
        f"{taking.above_contract:+.1f} points above the contract"
    )


def _coinches(taking: Taking) -> str:
    if not taking.coinches:
        return "none"
    gain = taking.coinche_gain
    worth = f"gaining {gain.mean:+.1f} ± {gain.interval:.1f} each" if gain else _TOO_FEW
    return f"{taking.coinches}, {worth}"
