from grader import Assignment, Class, Function, Part

SWISH = Function("swish(x)", "Return $x \\sigma(x)$.")
NET = Class(
    "Net(inputs, hidden, classes)",
    "Two linear layers, `first` and `second`, with a ReLU between them.",
    methods=[Function("forward(x)", "Return the scores.")],
    base="nn.Module",
)
STEP = Function("train_step(model, optimiser, x, y)", "Take one step, and return the loss.")
SLOPE = Function("slope(f, x)", "Return the gradient of `f` at `x`, by autograd.")

ASSIGNMENT = Assignment(
    "network",
    "A first network",
    [
        Part("1", "An activation", 3, [SWISH]),
        Part("2", "A network", 4, [NET]),
        Part("3", "Training", 3, [STEP, SLOPE]),
    ],
    requires=["torch"],
    given="import torch\nfrom torch import nn",
)
