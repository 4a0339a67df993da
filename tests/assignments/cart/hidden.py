import numpy as np

from grader import PartialCredit, compare, unit_test

from .public import X, Y

SEED = "acorn"


def load(path):
    table = np.loadtxt(path, dtype=str, delimiter=",")
    return table[:, :-1].astype(float), table[:, -1]


TRAIN = load("data/train.csv")


@compare("gini", points=1)
def gini_values(rng, size):
    """gini is right for other labels"""
    return (rng.choice(["x", "y", "z"], size),)


@unit_test("Tree", points=4)
def test_accuracy(student):
    rows, labels = load("data/test.csv")
    accuracy = np.mean(student.Tree(4).fit(*TRAIN).predict(rows) == labels)
    if accuracy < 0.9:
        raise PartialCredit(2 * (accuracy >= 0.7), f"The accuracy is {accuracy:.0%}.")


@unit_test("vote", points=1)
def test_vote(student):
    assert list(student.vote(X, Y, depths=[0, 0, 4])) == ["b"] * 5
    assert list(student.vote(X, Y, depths=[0, 4, 4])) == list(Y)


@unit_test("stump", points=1)
def test_stump(student):
    assert student.stump.depth == 1
    assert np.mean(student.stump.predict(TRAIN[0]) == TRAIN[1]) > 0.6
