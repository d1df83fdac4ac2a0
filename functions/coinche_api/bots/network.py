"""The expert's networks on NumPy. `frontend/src/engine/network.ts` gives the same integers.

A weights file is little-endian: `CNW1`, a byte for the number of networks, and for each of them a
byte for its number of layers. A layer is its inputs and outputs (uint16), a bias and then a scale
for each output (int32), and one row of int8 weights for each input. It computes
`floor((bias + inputs · weights) × scale / 2²⁴)`, which hidden layers hold to 0…32767.
"""

import struct
from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray

MAGIC: Final = b"CNW1"
SCALE_UNIT: Final = 2**24
HIGHEST_SIGNAL: Final = 32767

_EXACT_IN_SINGLES: Final = 2**24 // 128
"""While the signals add up to no more, no sum of their products with int8 outgrows a float32."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Layer:
    # Floats, for BLAS's speed. Every sum and product is a whole number small enough for them
    # to hold, so nothing is ever rounded, whatever the order of the additions.
    weights: NDArray[np.float32]
    bias: NDArray[np.float64]
    scale: NDArray[np.float64]


class Networks:
    """A kernel, as `coinche.bots.expert` asks for."""

    def __init__(self, weights: bytes) -> None:
        if weights[: len(MAGIC)] != MAGIC:
            raise ValueError("not a weights file")
        try:
            self._networks = layers_of(weights)
        except (IndexError, ValueError, struct.error):
            raise ValueError("the weights file is damaged") from None

    def __call__(self, network: int, sight: bytes) -> list[int]:
        first, *others = self._networks[network]
        active = np.unpackbits(np.frombuffer(sight, np.uint8), bitorder="little")
        signal = (active.astype(np.float32) @ first.weights + first.bias) * first.scale
        for layer in others:
            np.minimum(np.maximum(np.floor(signal), 0), HIGHEST_SIGNAL, out=signal)
            # Reading the weights is most of the time, and doubles would mean twice the bytes.
            if signal.sum() <= _EXACT_IN_SINGLES:
                signal = signal.astype(np.float32)
            signal = (signal @ layer.weights + layer.bias) * layer.scale
        outputs: list[int] = np.floor(signal).astype(np.int64).tolist()
        return outputs


def layers_of(data: bytes) -> list[list[Layer]]:
    """For each network of a weights file."""
    networks, offset = [], len(MAGIC) + 1
    for _ in range(data[len(MAGIC)]):
        layers: list[Layer] = []
        depth, offset = data[offset], offset + 1
        for _ in range(depth):
            inputs, outputs = struct.unpack_from("<HH", data, offset)
            bias, scale = np.frombuffer(data, "<i4", 2 * outputs, offset + 4).reshape(2, outputs)
            offset += 4 + 8 * outputs
            rows = np.frombuffer(data, np.int8, inputs * outputs, offset).reshape(inputs, outputs)
            offset += inputs * outputs
            weights = rows.astype(np.float32)
            layers.append(Layer(weights=weights, bias=bias * 1.0, scale=scale / SCALE_UNIT))
        networks.append(layers)
    if offset != len(data):
        raise ValueError("bytes are left over")
    return networks
