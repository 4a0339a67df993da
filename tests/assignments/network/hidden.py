import torch
from torch import nn

from grader import Callback, compare, unit_test

from .public import XOR

SEED = "spark"


@compare("swish", points=2)
def swish_values(rng, size):
    """swish is right for other tensors"""
    return (torch.randn(size, requires_grad=True),)


@unit_test("Net", points=2)
def test_net_learns_xor(student):
    torch.manual_seed(0)
    model = student.Net(2, 16, 2)
    optimiser = torch.optim.Adam(model.parameters(), lr=0.1)
    for _ in range(30):
        optimiser.zero_grad()
        loss = nn.functional.cross_entropy(model(XOR[0]), XOR[1])
        loss.backward()
        optimiser.step()
    assert loss.item() < 0.1


@compare("slope", points=1)
def slope_values(rng, size):
    """slope is right for a cubic"""
    return Callback(lambda x: (x**3).sum(), "lambda x: (x**3).sum()"), torch.randn(size)
