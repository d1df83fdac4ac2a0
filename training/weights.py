"""Between networks in floating point and the int8 file that `coinche_api.network` describes."""

import argparse
import struct
from importlib.resources import files
from pathlib import Path

import numpy as np
import torch

from coinche.bots.network.kernel import PLAYING_NETWORK, UNITS_PER_POINT
from coinche_api.bots.network import MAGIC, SCALE_UNIT, Layer, layers_of

from .auctions import Array
from .networks import POINTS_PER_UNIT, Perceptron, new_caller, new_player

_SIGNAL_UNITS = 256
"""Hidden signals are whole numbers of 256ths."""
VALUE_UNITS = POINTS_PER_UNIT * UNITS_PER_POINT


def first_experts_player() -> Perceptron:
    """`expert-1`'s card play, blind as yet to the inputs that came after it."""
    data = (files("coinche.bots") / "weights" / "expert-1.bin").read_bytes()
    return _filled(new_player(), layers_of(data)[PLAYING_NETWORK])


def networks_of(data: bytes) -> dict[str, Perceptron]:
    """Undoes `expert_weights`, but for its rounding."""
    player, caller = layers_of(data)
    return {"player": _filled(new_player(), player), "caller": _filled(new_caller(), caller)}


def expert_weights(folder: Path) -> bytes:
    saved, player, caller = torch.load(folder / "selfplay.pt"), new_player(), new_caller()
    player.load_state_dict(saved["player"])
    caller.load_state_dict(saved["caller"])
    return weights_file([player, caller])


def weights_file(networks: list[Perceptron]) -> bytes:
    data = MAGIC + bytes([len(networks)])
    for network in networks:
        data += bytes([len(network.layers)])
        for layer in network.layers:
            weights, bias = (part.detach().double().numpy() for part in (layer.weight, layer.bias))
            units_in, units_out = _units(network, layer)
            data += _layer_bytes(weights * units_out / units_in, bias * units_out)
    return data


def _filled(network: Perceptron, layers: list[Layer]) -> Perceptron:
    for layer, rounded in zip(network.layers, layers, strict=True):
        units_in, units_out = _units(network, layer)
        weights = (rounded.weights * rounded.scale).T * units_in / units_out
        layer.weight.data.zero_()
        layer.weight.data[:, : weights.shape[1]] = torch.from_numpy(weights)
        layer.bias.data[:] = torch.from_numpy((rounded.bias * rounded.scale - 0.5) / units_out)
    return network


def _units(network: Perceptron, layer: torch.nn.Linear) -> tuple[int, int]:
    """What a signal of 1 is, as a whole number, before and after the layer."""
    is_first, is_last = layer is network.layers[0], layer is network.layers[-1]
    return 1 if is_first else _SIGNAL_UNITS, VALUE_UNITS if is_last else _SIGNAL_UNITS


def _layer_bytes(weights: Array, bias: Array) -> bytes:
    outputs, inputs = weights.shape
    scale = np.maximum(1, np.ceil(np.abs(weights).max(1) / 127 * SCALE_UNIT))
    step = scale / SCALE_UNIT
    # Half a unit more makes the kernels' floor a rounding.
    whole_bias = np.round((bias + 0.5) / step)
    rows: bytes = np.round(weights / step[:, None]).T.astype("i1").tobytes()
    if max(scale.max(), np.abs(whole_bias).max()) >= 2**30:
        raise ValueError("a scale or a bias does not fit in 32 bits")
    numbers = np.concatenate([whole_bias, scale]).astype("<i4")
    return struct.pack("<HH", inputs, outputs) + numbers.tobytes() + rows


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("weights", type=Path)
    options = parser.parse_args()
    options.weights.write_bytes(expert_weights(options.folder))
