"""Lets torch's gradients flow through a computation that the other process has made."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from grader.values.optional_libraries import is_tensor


def requiring_gradients(values: Iterable[Any]) -> list[Any]:
    """Those of the values that are tensors which require a gradient."""
    return [value for value in values if is_tensor(value) and value.requires_grad]


def joined_to(inputs: Sequence[Any], output: Any, ask: Callable[[Any], Sequence[Any]]) -> Any:
    """A copy of `output` that depends on `inputs`. `ask` gives their gradients from its own."""
    import torch

    class ComputedElsewhere(torch.autograd.Function):  # type: ignore[misc]
        @staticmethod
        def forward(context: Any, *_: Any) -> Any:
            return output.detach().clone()

        @staticmethod
        def backward(context: Any, upstream: Any) -> tuple[Any, ...]:
            return tuple(ask(upstream.detach()))

    return ComputedElsewhere.apply(*inputs)


def gradients(output: Any, inputs: Sequence[Any], upstream: Any) -> list[Any]:
    """The answer to `joined_to`'s question, in the process that computed `output`."""
    import torch

    found = torch.autograd.grad(output, inputs, upstream, retain_graph=True, allow_unused=True)
    return [None if each is None else each.detach() for each in found]


def leaves_of(tensor: Any) -> list[Any]:
    """The tensors that a gradient of this one reaches, such as a model's parameters."""
    leaves = []
    seen = set()
    waiting = [tensor.grad_fn]
    while waiting:
        node = waiting.pop()
        if node is not None and node not in seen:
            seen.add(node)
            waiting += [earlier for earlier, _ in node.next_functions]
            if hasattr(node, "variable"):
                leaves.append(node.variable)
    return leaves
