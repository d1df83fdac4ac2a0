"""The networks in floating point, and their optimiser."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from numba import njit
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from coinche.bots.second import expert_calls as calling
from coinche.bots.second import expert_cards as playing

from .auctions import Array
from .call_sights import CALL_BYTES
from .sights import CRITIC_BYTES, VIEW_BYTES

POINTS_PER_UNIT = 100
"""The networks count in hundreds of points."""
REWARD, FAILS, SWEEPS, KEPT = range(4)
"""The critic's outputs: the leader's reward to come, the log odds that the takers fail and that
they take every trick, and what the defence keeps when they do neither."""

# Several times faster where the processor has it, and far slower where it is emulated.
PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
_BITS = torch.tensor([[byte >> bit & 1 for bit in range(8)] for byte in range(256)])
_WORDS = _BITS.to(PRECISION).view(torch.int64).numpy()


class Perceptron(nn.Module):
    def __init__(self, sizes: Sequence[int]) -> None:
        super().__init__()
        self.layers = [nn.Linear(inputs, outputs) for inputs, outputs in pairwise(sizes)]
        self.registered = nn.ModuleList(self.layers)
        for layer in self.layers:
            nn.init.kaiming_normal_(layer.weight, nonlinearity="relu")
            nn.init.zeros_(layer.bias)
        nn.init.normal_(self.layers[-1].weight, std=0.002)

    def forward(self, features: Array) -> Tensor:
        """The outputs for rows of bytes, whose bits are the inputs."""
        return _apply(self.layers[-1], self.hidden(features))[: len(features)].float()

    @torch.no_grad()
    def points(self, features: Array) -> Array:
        return np.asarray(self.forward(features).numpy() * POINTS_PER_UNIT)

    def hidden(self, features: Array) -> Tensor:
        """The last hidden layer, with spare rows: PyTorch compiles a kernel for each new shape."""
        padded = np.zeros((-(-len(features) // 64) * 64, features.shape[1]), np.uint8)
        padded[: len(features)] = features
        signal = torch.from_numpy(_spread(padded, _WORDS)).view(PRECISION)
        for layer in self.layers[:-1]:
            signal = _apply(layer, signal).relu_()
        return signal


def new_player() -> Perceptron:
    return Perceptron((VIEW_BYTES * 8, 256, 256, 192, playing.OUTLOOK + 1))


def new_caller() -> Perceptron:
    return Perceptron((CALL_BYTES * 8, 192, 128, 96, calling.OUTLOOK + 1))


def new_critic() -> Perceptron:
    return Perceptron((CRITIC_BYTES * 8, 320, 192, 128, KEPT + 1))


class Learner:
    """Muon for the hidden layers' weights, and Adam for the rest."""

    def __init__(self, network: Perceptron) -> None:
        self.network = network
        matrices = [layer.weight for layer in network.layers[:-1]]
        rest = [network.layers[-1].weight] + [layer.bias for layer in network.layers]
        self.optimisers: list[torch.optim.Optimizer] = [
            torch.optim.Muon(
                matrices, weight_decay=0.03, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0.01),
        ]

    def step(self, loss: Tensor, rate: float) -> None:
        self.network.zero_grad()
        torch.autograd.backward(loss)
        for optimiser, share in zip(self.optimisers, (1.0, 0.4), strict=True):
            optimiser.param_groups[0]["lr"] = rate * share
            with _InOurPrecision():
                optimiser.step()


class _InOurPrecision(TorchFunctionMode):
    """Muon casts to bf16 on any processor, and has no setting for it."""

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if func is Tensor.bfloat16:
            return args[0].to(PRECISION, copy=True)
        return func(*args, **(kwargs or {}))


def _apply(layer: nn.Linear, signal: Tensor) -> Tensor:
    return nn.functional.linear(signal, layer.weight.to(PRECISION), layer.bias.to(PRECISION))


@njit(cache=True)
def _spread(features: Array, words: Array) -> Array:
    width = words.shape[1]
    spread = np.empty((len(features), features.shape[1] * width), np.int64)
    for row in range(len(features)):
        for column in range(features.shape[1]):
            for word in range(width):
                spread[row, column * width + word] = words[features[row, column], word]
    return spread
