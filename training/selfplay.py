"""Trains the calls, the cards and their critic together, from `expert-1`'s card play."""

import argparse
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from .auctions import Array, new_auctions
from .bidding import hold_auctions, learn_calls, worth_of
from .chances import Chances
from .company import draw_company
from .networks import Learner, Perceptron, new_caller, new_critic, new_player
from .playing import learn_cards, learn_leads, play_deals
from .tables import open_tables
from .weights import first_experts_player, networks_of

_DEALS_PER_BATCH = 1280
_BATCHES_PER_CHECKPOINT = 40
_BRANCH_SHARE = 0.15
"""The share of played deals that follow a call that was only tried: the critic judges those."""
_LEARNERS = ("player", "caller", "critic")


@dataclass(frozen=True)
class Rates:
    """How fast each network learns. At 0 it is left as it is."""

    player: float
    caller: float
    critic: float

    @staticmethod
    def at(progress: float) -> "Rates":
        left = max(0.02, 1 - progress)
        # The others learn from the critic, so it has a head start.
        return Rates(
            player=0.0005 * left * (progress > 0.05),
            caller=0.0015 * left * (progress > 0.01),
            critic=0.003 * left**2 + 0.0001,
        )


class Training:
    def __init__(self, folder: Path, start: Path | None = None) -> None:
        self._checkpoint = folder / "selfplay.pt"
        self.networks: dict[str, Perceptron] = {
            "player": first_experts_player(),
            "caller": new_caller(),
            "critic": new_critic(),
            "classique_calls": new_caller(),
            "classique_cards": new_player(),
        }
        self.networks |= networks_of(start.read_bytes()) if start else {}
        saved = torch.load(folder / "imitation.pt")
        saved |= torch.load(self._checkpoint) if self._checkpoint.exists() else {}
        for name in self.networks.keys() & saved.keys():
            self.networks[name].load_state_dict(saved[name])
        self.done: int = saved.get("deals", 0)
        self.chances = Chances(saved["scores"].numpy()[:2000])
        self._learners = {name: Learner(self.networks[name]) for name in _LEARNERS}
        self._rng = np.random.default_rng(self.done)

    def step(self, rates: Rates) -> dict[str, float]:
        """Bids and plays one batch, and gives each learner's error in points."""
        rng = self._rng
        errors: dict[str, float] = {}
        auctions, company = self.bid(rates.caller, errors)
        is_branching = rates.player > 0
        _, trials, leads = play_deals(
            open_tables(auctions), company, self.networks, rng, is_branching=is_branching
        )
        errors["critic"] = learn_leads(leads, self._learners["critic"], rates.critic, rng)
        if is_branching:
            errors["player"] = learn_cards(trials, self._learners["player"], rates.player, rng)
        self.done += _DEALS_PER_BATCH
        return errors

    def bid(self, rate: float, errors: dict[str, float]) -> tuple[Array, Array]:
        """Learns from a batch of auctions, and gives contracts to play with their company."""
        rng, count = self._rng, _DEALS_PER_BATCH
        auctions, company = new_auctions(count, rng), draw_company(count, rng)
        auctions["totals"] = self.chances.totals(count, rng)
        company["is_expert"] &= rate > 0
        auctions, deals, turns = hold_auctions(auctions, company, self.networks, rng)
        if rate:
            worth = worth_of(auctions, self.networks["critic"], self.chances)
            errors["caller"] = learn_calls(turns, worth, self._learners["caller"], rate, rng)
        rows = np.arange(count)
        is_swapped = rng.random(count) < _BRANCH_SHARE
        rows[is_swapped] = rng.integers(0, len(auctions), is_swapped.sum())
        rows = rows[auctions["step"][rows] > 0]
        return auctions[rows], company[deals[rows]]

    def save(self) -> None:
        state = {name: self.networks[name].state_dict() for name in _LEARNERS}
        torch.save(state | {"deals": self.done}, self._checkpoint.with_suffix(".new"))
        self._checkpoint.with_suffix(".new").replace(self._checkpoint)


def train(folder: Path, deals: int, start: Path | None) -> None:
    """Goes on from the folder's checkpoint."""
    training = Training(folder, start)
    while training.done < deals:
        began, before = time.monotonic(), training.done
        for _ in range(_BATCHES_PER_CHECKPOINT):
            errors = training.step(Rates.at(training.done / deals))
        training.save()
        speed = (training.done - before) / (time.monotonic() - began)
        report = ", ".join(f"{name} {error:.1f}" for name, error in errors.items())
        print(f"{training.done} deals, {speed:.0f} a second, errors: {report}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, required=True, help="the length of the schedule")
    parser.add_argument("--start", type=Path, help="an earlier run's weights, to improve on them")
    options = parser.parse_args()
    torch.manual_seed(0)
    train(options.folder, options.deals, options.start)
