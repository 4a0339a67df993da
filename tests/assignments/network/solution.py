import torch
from torch import nn


def swish(x):
    return x * torch.sigmoid(x)


class Net(nn.Module):
    def __init__(self, inputs, hidden, classes):
        super().__init__()
        self.first = nn.Linear(inputs, hidden)
        self.second = nn.Linear(hidden, classes)

    def forward(self, x):
        return self.second(torch.relu(self.first(x)))


def train_step(model, optimiser, x, y):
    optimiser.zero_grad()
    loss = nn.functional.cross_entropy(model(x), y)
    loss.backward()
    optimiser.step()
    return loss


def slope(f, x):
    x = x.clone().requires_grad_()
    f(x).backward()
    return x.grad
