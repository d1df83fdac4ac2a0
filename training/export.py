"""Rounds the trained networks to int8, in the format that `coinche_api.network` describes."""

import argparse
import struct
from pathlib import Path

import numpy as np
import torch

from coinche.bots.expert.kernel import UNITS_PER_POINT
from coinche_api.network import MAGIC, SCALE_UNIT

from .forecasts import new_forecaster
from .networks import POINTS_PER_UNIT, Perceptron
from .tables import Array
from .values import new_valuer

_SIGNAL_UNITS = 256
"""Hidden signals are whole numbers of 256ths."""
VALUE_UNITS = POINTS_PER_UNIT * UNITS_PER_POINT


def expert_weights(folder: Path) -> bytes:
    player, forecaster = new_valuer(), new_forecaster()
    player.load_state_dict(torch.load(folder / "values.pt"))
    forecaster.load_state_dict(torch.load(folder / "forecasts.pt"))
    return weights_file([player, forecaster])


def weights_file(networks: list[Perceptron]) -> bytes:
    data = MAGIC + bytes([len(networks)])
    for network in networks:
        data += bytes([len(network.layers)])
        for layer in network.layers:
            weights, bias = (part.detach().double().numpy() for part in (layer.weight, layer.bias))
            units_in = 1 if layer is network.layers[0] else _SIGNAL_UNITS
            units_out = VALUE_UNITS if layer is network.layers[-1] else _SIGNAL_UNITS
            data += _layer_bytes(weights * units_out / units_in, bias * units_out)
    return data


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
