"""A weights file holds its networks, rounded."""

import numpy as np
import torch

from coinche.cards import SUITS
from coinche_api.bots import load_kernel
from coinche_api.bots.network import Networks

from .networks import new_caller, new_player
from .sights import look
from .test_copy import bid_deals
from .weights import VALUE_UNITS, first_experts_player, networks_of, weights_file


def test_rounded_weights_give_the_networks_outputs() -> None:
    torch.manual_seed(7)
    player = new_player()
    torch.nn.init.normal_(player.layers[-1].weight, std=0.1)
    kernel, (sights, _) = Networks(weights_file([player])), look(bid_deals(len(SUITS) * 25)[0])
    expected = player.forward(sights.bits).detach().numpy()
    rounded = np.array([kernel(0, sight.tobytes()) for sight in sights.bits]) / VALUE_UNITS
    assert np.std(rounded - expected) < 0.03 * np.std(expected)


def test_the_player_starts_as_the_first_expert() -> None:
    kernel, (sights, _) = load_kernel("expert-1.bin"), look(bid_deals(100)[0])
    expected = np.array([kernel(0, sight[:71].tobytes()) for sight in sights.bits]) / VALUE_UNITS
    found = first_experts_player().forward(sights.bits).detach().numpy()
    assert np.std(found - expected) < 0.03 * np.std(expected)


def test_a_weights_file_gives_back_its_networks() -> None:
    torch.manual_seed(7)
    networks = {"player": new_player(), "caller": new_caller()}
    found = networks_of(weights_file(list(networks.values())))
    for name, network in networks.items():
        for layer, its_copy in zip(network.layers, found[name].layers, strict=True):
            assert (its_copy.weight - layer.weight).std() < 0.03 * layer.weight.std()
