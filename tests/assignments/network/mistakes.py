import torch
from torch import nn

from grader import mistake

from . import solution


@mistake("swish", "Your result is cut off from the gradient.")
def detached(x):
    return x.detach() * torch.sigmoid(x)


@mistake("Net", "Two linear layers alone are one linear layer.")
class NoActivation(solution.Net):
    def forward(self, x):
        return self.second(self.first(x))


@mistake("train_step", "Gradients add up, unless you clear them.")
def never_clears(model, optimiser, x, y):
    loss = nn.functional.cross_entropy(model(x), y)
    loss.backward()
    optimiser.step()
    return loss
