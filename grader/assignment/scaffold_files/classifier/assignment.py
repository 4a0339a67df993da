"""What is asked. Students see this file."""

from grader import Assignment, Class, Function, Part

GIVEN = '''
def load(path="seeds.csv"):
    """Each seed's length and width, and its species."""
    table = np.loadtxt(path, dtype=str, delimiter=",", skiprows=1)
    return table[:, :2].astype(float), table[:, 2]
'''

LOSS = Function(
    "loss_and_gradient(W, X, y)",
    "Return the mean cross-entropy of the scores `X @ W`, where `y` numbers each row's class, "
    "and its gradient by `W`.",
)

CLASSIFIER = Class(
    "SoftmaxClassifier(steps=300)",
    "A linear classifier, trained by so many steps of gradient descent.",
    methods=[
        Function("fit(X, y)", "Learn the labels `y`, set the sorted `classes`, and return `self`."),
        Function("predict(X)", "Return a label for each row. Before `fit`, raise a ValueError."),
    ],
    builds_on=["loss_and_gradient"],
)

ASSIGNMENT = Assignment(
    "NEW_NAME",
    "A softmax classifier",
    [
        Part("1", "The loss", points=4, asks=[LOSS]),
        Part("2", "The classifier", points=6, asks=[CLASSIFIER], text="Leave `X` as it is."),
    ],
    introduction="`seeds.csv` has made-up measurements of seeds. Learn to tell their species.",
    data=["seeds.csv"],
    held_out=["seeds_test.csv"],
    forbids=["sklearn"],
    given=GIVEN,
)
