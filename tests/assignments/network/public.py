import pytest
import torch
from torch import nn

from grader import unit_test

XOR = torch.tensor([[0.0, 0], [0, 1], [1, 0], [1, 1]]), torch.tensor([0, 1, 1, 0])


@unit_test("swish", points=1)
def test_swish_can_be_differentiated(student):
    x = torch.tensor([0.0, 1.0], requires_grad=True)
    student.swish(2 * x).sum().backward()
    torch.testing.assert_close(x.grad, torch.tensor([1.0, 2.1816]), atol=1e-3, rtol=0)


@unit_test("Net", points=2)
def test_net_has_its_layers(student):
    model = student.Net(2, 5, classes=3)
    assert isinstance(model, nn.Module)
    assert isinstance(model.first, nn.Linear)
    assert isinstance(model.first.weight, nn.Parameter)
    model.first.bias = nn.Parameter(torch.zeros(5))
    assert sum(parameter.numel() for parameter in model.parameters()) == 33
    with torch.no_grad():
        model.second.weight.zero_()
        model.second.bias.fill_(7)
    assert model(torch.randn(4, 2)).tolist() == [[7, 7, 7]] * 4


@unit_test("train_step", points=2)
def test_two_steps(student):
    model = student.import_module("torch.nn").Linear(2, 2)
    optimiser = student.import_module("torch.optim").SGD(model.parameters(), lr=1)
    model.load_state_dict({"weight": torch.zeros(2, 2), "bias": torch.zeros(2)})
    losses = [student.train_step(model, optimiser, XOR[0][:1], XOR[1][:1]) for _ in range(2)]
    assert [loss.item() for loss in losses] == pytest.approx([0.6931, 0.3133], abs=1e-3)
    assert model.bias[0].item() == pytest.approx(0.7689, abs=1e-3)
