"""The Muon optimizer (Jordan et al., 2024) for convolutions.

PyTorch's own takes only matrices, and works in bfloat16, which most processors lack.
"""

import torch
from torch import Tensor

MOMENTUM = 0.9
WEIGHT_DECAY = 0.03


def orthogonalize(matrix: Tensor) -> Tensor:
    """Push every singular value toward 1 by Newton-Schulz iteration."""
    x: Tensor = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


class Muon:
    """Nesterov momentum whose steps are equally long in every direction."""

    def __init__(self, kernels: list[Tensor]) -> None:
        self.kernels = kernels
        self.velocities = [torch.zeros_like(kernel) for kernel in kernels]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for kernel, velocity in zip(self.kernels, self.velocities, strict=True):
            assert kernel.grad is not None
            velocity.mul_(MOMENTUM).add_(kernel.grad)
            update = orthogonalize(kernel.grad.add(velocity, alpha=MOMENTUM).flatten(1))
            kernel.mul_(1 - rate * WEIGHT_DECAY).sub_(update.view(kernel.shape), alpha=rate)
