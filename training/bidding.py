"""Learns the calls. At each of an expert's turns, every other option starts a branch of the
auction, which the same four seats bid to its end. The critic says what each contract would bring.
"""

from dataclasses import dataclass

import numpy as np
import torch

from coinche.bidding import CAPOT
from coinche.bots.second.expert_calls import OUTLOOK
from coinche.scoring import BELOTE_POINTS, DEAL_POINTS

from .auctions import BARRED, CAPOT_STEP, COINCHE_CALL, Array, make_calls
from .call_sights import CallSights, look_at_calls
from .chances import Chances
from .company import stray_calls, strays
from .networks import FAILS, KEPT, POINTS_PER_UNIT, SWEEPS, Learner, Perceptron
from .sights import lay_open
from .tables import open_tables

_WHIM = 3.0
"""In points. It keeps close calls from carrying a meaning that no partner would know."""
_UNCONVENTIONAL = 0.3
"""How often a turn also tries a call that the conventions forbid: a coach values those too."""
_ASIDE = 0.1
"""The weight of what does not decide a move: those calls, and the value of the position."""
_ROWS_PER_STEP = 2048


@dataclass(frozen=True)
class Turns:
    """The experts' turns in the auctions as they were really bid, a row for each."""

    bits: Array
    outputs: Array
    seats: Array
    endings: Array
    """For each call, the auction that it led to, or -1."""
    is_option: Array


def hold_auctions(
    auctions: Array, company: Array, networks: dict[str, Perceptron], rng: np.random.Generator
) -> tuple[Array, Array, Turns]:
    """Gives the finished auctions followed by their branches, and the deal that each came from."""
    deals, found = np.arange(len(auctions)), []
    for turn in range(company["luck"].shape[1]):
        rows = np.flatnonzero(auctions["turn"] >= 0)
        if not len(rows):
            break
        sights, seats = look_at_calls(auctions, rows), auctions["turn"][rows]
        is_expert = company["is_expert"][deals[rows], seats]
        calls = _choose(sights, is_expert, company["whims"][deals[rows]], networks)
        odd = strays(company, deals[rows], seats, turn)
        fancies = company["fancy"][deals[rows[odd]], turn]
        calls[odd] = stray_calls(auctions, rows[odd], calls[odd], fancies)

        own = np.flatnonzero(is_expert & (rows < len(company)))
        is_option = sights.extras[own] > BARRED
        is_tried = is_option.copy()
        is_tried[np.arange(len(own)), _any_legal_call(auctions[rows[own]], rng)] = True
        is_tried[np.arange(len(own)), calls[own]] = False
        row, other = np.nonzero(is_tried)
        branches = len(auctions) + np.arange(len(row))
        endings = np.full(is_tried.shape, -1)
        endings[row, other], endings[np.arange(len(own)), calls[own]] = branches, rows[own]
        columns = (sights.bits[own], sights.outputs[own], seats[own], endings, is_option)
        found.append([column[is_tried.any(1)] for column in columns])

        auctions = np.concatenate([auctions, auctions[rows[own][row]]])
        deals = np.concatenate([deals, rows[own][row]])
        make_calls(auctions, np.concatenate([rows, branches]), np.concatenate([calls, other]))
    return auctions, deals, Turns(*(np.concatenate(column) for column in zip(*found, strict=True)))


def _choose(
    sights: CallSights, is_expert: Array, whims: Array, networks: dict[str, Perceptron]
) -> Array:
    calls = np.zeros(len(is_expert), np.int64)
    has_choice = (sights.extras[:, 1:] > BARRED).any(1)
    for name, rows in (("caller", is_expert), ("classique_calls", ~is_expert)):
        rows = rows & has_choice
        values = np.take_along_axis(
            networks[name].points(sights.bits[rows]), sights.outputs[rows], 1
        )
        extras = sights.extras[rows]
        extras = extras + _WHIM * whims[rows] if name == "caller" else (extras == BARRED) * BARRED
        calls[rows] = (values + extras).argmax(1)
    return calls


def _any_legal_call(auctions: Array, rng: np.random.Generator) -> Array:
    """Mostly a pass, which is tried anyway. Otherwise a double, or a bid that is seldom a jump."""
    count = len(auctions)
    steps = auctions["step"] + rng.geometric(0.4, count)
    calls = np.where(steps <= CAPOT_STEP, (steps - 1) * 4 + rng.integers(1, 5, count), 0)
    is_pushed = (auctions["step"] > 0) & (auctions["taker"] % 2 != auctions["turn"] % 2)
    calls = np.where(is_pushed & (rng.random(count) < 0.2), COINCHE_CALL, calls)
    calls = np.where(auctions["stake"] > 1, COINCHE_CALL + 1, calls)
    return np.asarray(calls * (rng.random(count) < _UNCONVENTIONAL))


@torch.no_grad()
def worth_of(auctions: Array, critic: Perceptron, chances: Chances) -> Array:
    """What each finished auction should bring side 0, at its totals."""
    is_bid = auctions["step"] > 0
    tables, totals = open_tables(auctions[is_bid]), auctions["totals"][is_bid]
    outputs = critic.forward(lay_open(tables))
    fails, sweeps = (outputs[:, column].sigmoid().numpy() for column in (FAILS, SWEEPS))
    value, stake = tables["value"].astype(np.int64), tables["stake"].astype(np.int64)
    sweeps = np.where(value == CAPOT, 1, sweeps)
    kept = np.maximum(0, outputs[:, KEPT].numpy() * POINTS_PER_UNIT) * (stake == 1)
    has_belote, is_takers = tables["belote"] >= 0, (tables["belote"] - tables["taker"]) % 2 == 0
    ours, theirs = (BELOTE_POINTS * (has_belote & side) for side in (is_takers, ~is_takers))
    outcomes = (
        (fails, 0 * value, (DEAL_POINTS + value) * stake),
        ((1 - fails) * sweeps, CAPOT * stake + ours, 0),
        ((1 - fails) * (1 - sweeps), value * stake + ours, kept),
    )
    worth = np.zeros(len(auctions), np.float32)
    for chance, takers, defence in outcomes:
        scores = np.stack([takers, defence + theirs], 1)
        scores = np.where(tables["taker"][:, None] % 2 == 0, scores, scores[:, ::-1])
        worth[is_bid] += chance * chances.worth(totals, scores)
    return worth


def learn_calls(
    turns: Turns, worth: Array, learner: Learner, rate: float, rng: np.random.Generator
) -> float:
    """Fits how each option compares with the others. Gives the error, in points."""
    signs = (1 - 2 * (turns.seats[:, None] % 2)).astype(np.float32)
    targets = worth[turns.endings] * signs / POINTS_PER_UNIT
    weights = np.where(turns.is_option, 1, _ASIDE * (turns.endings >= 0)).astype(np.float32)
    steps = max(1, len(targets) // _ROWS_PER_STEP)
    for rows in np.array_split(rng.permutation(len(targets)), steps):
        outputs = learner.network(turns.bits[rows])
        target, weight = torch.from_numpy(targets[rows]), torch.from_numpy(weights[rows])
        errors = outputs.gather(1, torch.from_numpy(turns.outputs[rows])) - target
        # What all the calls share is the luck of the deal, which no view can foretell.
        errors = errors - (errors * weight).sum(1, keepdim=True) / weight.sum(1, keepdim=True)
        loss = (errors.square() * weight).sum(1).mean()
        outlook = (outputs[:, OUTLOOK] - target[:, 0]).square().mean()
        learner.step(loss + _ASIDE * outlook, rate)
    return float(loss.item() ** 0.5 * POINTS_PER_UNIT)
