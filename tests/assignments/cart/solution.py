from collections import Counter

import numpy as np


def gini(y):
    return 1 - sum((count / len(y)) ** 2 for count in Counter(y).values())


class Node:
    def __init__(self, label, feature=None, cut=None, left=None, right=None):
        self.label, self.feature, self.cut = label, feature, cut
        self.left, self.right = left, right


class Tree:
    def __init__(self, depth):
        self.depth = depth

    def fit(self, X, y):
        self.root = self.grow(X, y, self.depth)
        return self

    def grow(self, X, y, depth):
        label = Counter(y).most_common(1)[0][0]
        splits = [(j, cut) for j in range(X.shape[1]) for cut in np.unique(X[:, j])[:-1]]
        if depth == 0 or len(set(y)) == 1 or not splits:
            return Node(label)

        def impurity(split):
            left = X[:, split[0]] <= split[1]
            return left.sum() * gini(y[left]) + (~left).sum() * gini(y[~left])

        feature, cut = min(splits, key=impurity)
        left = X[:, feature] <= cut
        children = [self.grow(X[side], y[side], depth - 1) for side in (left, ~left)]
        return Node(label, feature, cut, *children)

    def predict(self, X):
        return np.array([self.leaf_of(row).label for row in X])

    def leaf_of(self, row):
        node = self.root
        while node.left:
            node = node.left if row[node.feature] <= node.cut else node.right
        return node


def vote(X, y, depths):
    labels = [Tree(depth).fit(X, y).predict(X) for depth in depths]
    return [Counter(column).most_common(1)[0][0] for column in zip(*labels, strict=True)]


table = np.loadtxt("data/train.csv", dtype=str, delimiter=",")
stump = Tree(1).fit(table[:, :-1].astype(float), table[:, -1])
