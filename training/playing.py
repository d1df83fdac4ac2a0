"""Learns the cards. At most of an expert's turns, one other card starts a branch of the deal.

The branch is played to the end of the next trick, where the critic, who sees all four hands,
compares it with the deal as it was really played. Both have the same hidden cards, so their
difference is far less noisy than either result.
"""

from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from coinche.bots.second.expert_cards import OUTLOOK
from coinche.scoring import TRICKS_PER_DEAL

from .auctions import BARRED, Array
from .company import strays
from .networks import FAILS, KEPT, POINTS_PER_UNIT, REWARD, SWEEPS, Learner, Perceptron
from .sights import Sights, lay_open, look
from .tables import play_all, scores

_BONUS = 0.08
"""The reward for each card point of lead, so that a decided contract is still played well."""
_WHIM = 0.7
"""In points. It keeps equal cards from carrying a meaning that no partner would know."""
_CLOSE = 5.0
"""A card is tried less often by a factor of e for each such gap to the card played, in points."""
_FAR = 0.03
"""How often any card is tried, however bad it looks: a coach values those too."""
_LAMBDA = 0.5
_OUTLOOK_WEIGHT = 0.03
_ROWS_PER_STEP = 4096


@dataclass(frozen=True)
class Trials:
    """A row for each branch. Rewards are in points, for the side that chose."""

    bits: Array
    outputs: Array
    """The card that was played, and the one that was tried."""
    gains: Array
    outlooks: Array


@dataclass(frozen=True)
class Leads:
    """A row for each trick of each deal: the critic's sight, and what it should have said."""

    bits: Array
    targets: Array


def play_deals(
    tables: Array,
    company: Array,
    networks: dict[str, Perceptron],
    rng: np.random.Generator,
    *,
    is_branching: bool,
) -> tuple[Array, Trials, Leads]:
    """Gives the finished tables, and what the player and the critic can learn from them."""
    count = len(tables)
    deals, branches = np.arange(count), np.empty(0, np.int64)
    gains = np.zeros(28 * count, np.float32)
    leads, found, tried, due = [], [], 0, 0
    for ply in range(32):
        if ply % 4 == 0:
            rows = slice(0, count + due)
            bits, values = _judge(tables[rows], networks["critic"])
            leads.append((bits[:count], values[:count], tables[:count].copy()))
            # The last trick is forced, so a branch that has come so far is better played out.
            if ply < 28:
                gains[branches[:due]] = values[count:] - values[deals[count : count + due]]
                kept = np.r_[:count, count + due : len(tables)]
                tables, deals, branches = tables[kept], deals[kept], branches[due:]
                due = len(branches) if ply < 24 else 0

        sights, cards = look(tables)
        seats, its_deals = tables["turn"][sights.tables], deals[sights.tables]
        values = _values(sights, company, its_deals, seats, ply, networks)
        chosen = values.argmax(1)
        cards[sights.tables] = sights.cards[np.arange(len(chosen)), chosen]

        is_own = company["is_expert"][its_deals, seats] & (sights.tables < count) & is_branching
        row, other = _cards_to_try(values, chosen, np.flatnonzero(is_own), rng)
        origins, pairs = sights.tables[row], np.stack([chosen[row], other], 1)
        found.append((sights.bits[row], pairs, origins, seats[row], np.full(len(row), ply // 4)))
        tables, deals = np.concatenate([tables, tables[origins]]), np.concatenate([deals, origins])
        branches, tried = np.r_[branches, tried : tried + len(row)], tried + len(row)
        play_all(tables, np.concatenate([cards, sights.cards[row, other]]))

    rewards = _rewards(tables)
    gains[branches] = rewards[count:] - rewards[deals[count:]]
    returns = _returns([values for _, values, _ in leads], rewards[:count])
    bits, pairs, origins, seats, tricks = (np.concatenate(c) for c in zip(*found, strict=True))
    signs = (1 - 2 * (seats % 2)).astype(np.float32)
    outlooks = (returns[tricks + 1, origins] - _banked(tables)[origins]) * signs
    trials = Trials(bits, pairs, gains[:tried] * signs, outlooks)
    return tables[:count], trials, _lessons(leads, returns, tables[:count])


def _values(
    sights: Sights,
    company: Array,
    deals: Array,
    seats: Array,
    ply: int,
    networks: dict[str, Perceptron],
) -> Array:
    is_expert = company["is_expert"][deals, seats]
    values = np.take_along_axis(company["whims"][deals], sights.cards, 1) * _WHIM
    is_classique = ~is_expert & ~strays(company, deals, seats, ply)
    for name, rows in (("player", is_expert), ("classique_cards", is_classique)):
        values[rows] += networks[name].points(sights.bits[rows])[:, :OUTLOOK]
    return np.asarray(values + sights.extras * (is_expert[:, None] | (sights.extras == BARRED)))


def _cards_to_try(
    values: Array, chosen: Array, rows: Array, rng: np.random.Generator
) -> tuple[Array, Array]:
    """Some of the rows, and another card for each."""
    gaps = values[rows].max(1, keepdims=True) - values[rows]
    weights = np.exp(-gaps / _CLOSE) + _FAR * (gaps < -BARRED / 2)
    weights[np.arange(len(rows)), chosen[rows]] = 0
    running = weights.cumsum(1)
    thresholds = np.maximum(1, running[:, -1:]) * rng.random((len(rows), 1))
    is_past = running > thresholds
    return rows[is_past[:, -1]], is_past.argmax(1)[is_past[:, -1]]


def _banked(tables: Array) -> Array:
    return np.asarray(tables["points"] @ (_BONUS, -_BONUS), np.float32)


def _rewards(tables: Array) -> Array:
    """Side 0's. A coinche scales the margin but not the best card, so it is left out."""
    return np.asarray(scores(tables) @ (1, -1) / tables["stake"] + _banked(tables), np.float32)


def _judge(tables: Array, critic: Perceptron) -> tuple[Array, Array]:
    """The critic's sight, and the reward that it expects for side 0."""
    bits = lay_open(tables)
    return bits, critic.points(bits)[:, REWARD] * (1 - 2 * (tables["turn"] % 2)) + _banked(tables)


def _returns(values: list[Array], rewards: Array) -> Array:
    """Row n blends what was expected before trick n with all that came after it."""
    returns = [rewards, rewards]
    for expected in values[-2::-1]:
        returns.append(expected + _LAMBDA * (returns[-1] - expected))
    return np.stack(returns[::-1])


def _lessons(leads: list[tuple[Array, Array, Array]], returns: Array, ends: Array) -> Leads:
    each, takers = np.arange(len(ends)), ends["taker"] % 2
    fails = scores(ends)[each, takers] == 0
    sweeps = ends["tricks"][each, takers] == TRICKS_PER_DEAL
    kept = ends["points"][each, 1 - takers] / POINTS_PER_UNIT
    targets = []
    for trick, (_, _, tables) in enumerate(leads[:-1]):
        reward = (returns[trick + 1] - _banked(tables)) * (1 - 2 * (tables["turn"] % 2))
        targets.append(np.stack([reward / POINTS_PER_UNIT, fails, sweeps, kept], 1))
    bits = np.concatenate([bits for bits, _, _ in leads[:-1]])
    return Leads(bits, np.concatenate(targets).astype(np.float32))


def learn_cards(trials: Trials, learner: Learner, rate: float, rng: np.random.Generator) -> float:
    """Fits the difference between the two cards of each trial. Gives the error, in points."""
    steps = max(1, len(trials.bits) // _ROWS_PER_STEP)
    for rows in np.array_split(rng.permutation(len(trials.bits)), steps):
        outputs = learner.network(trials.bits[rows])
        played, tried = outputs.gather(1, torch.from_numpy(trials.outputs[rows])).unbind(1)
        gains, outlooks = (torch.from_numpy(c[rows]) for c in (trials.gains, trials.outlooks))
        loss = (tried - played - gains / POINTS_PER_UNIT).square().mean()
        outlook = (outputs[:, OUTLOOK] - outlooks / POINTS_PER_UNIT).square().mean()
        learner.step(loss + _OUTLOOK_WEIGHT * outlook, rate)
    return float(loss.item() ** 0.5 * POINTS_PER_UNIT)


def learn_leads(leads: Leads, learner: Learner, rate: float, rng: np.random.Generator) -> float:
    """Fits the critic. Gives the error of its rewards, in points."""
    steps = max(1, len(leads.bits) // _ROWS_PER_STEP)
    for rows in np.array_split(rng.permutation(len(leads.bits)), steps):
        outputs, targets = learner.network(leads.bits[rows]), torch.from_numpy(leads.targets[rows])
        errors = (outputs - targets).square()
        is_made = 1 - targets[:, FAILS]
        outcome = surprise(outputs[:, FAILS], targets[:, FAILS])
        outcome += surprise(outputs[:, SWEEPS], targets[:, SWEEPS], is_made)
        outcome += 5 * (errors[:, KEPT] * is_made * (1 - targets[:, SWEEPS])).mean()
        learner.step(errors[:, REWARD].mean() + 0.5 * outcome, rate)
    return float(errors[:, REWARD].mean().item() ** 0.5 * POINTS_PER_UNIT)
