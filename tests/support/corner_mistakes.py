"""Functions that are right on ordinary inputs, and wrong in one corner."""

from typing import NamedTuple

from tests.support.students import script, suite_of


class CornerMistake(NamedTuple):
    homework: str
    name: str
    code: str  # it may call the right function as `right`
    hint: str

    @property
    def part(self):
        return suite_of(self.homework).part_of[self.name].id

    @property
    def submission(self):
        return script(self.homework, after=f"right = {self.name}\n{self.code}")


def _tree(stop="cuts == []", leaf="np.mean(y)", allowed="True", below="used"):
    """A right tree, unless one of these is changed. Holes go right."""
    return f"""
def fit_tree(X, y, depth, used=()):
    cuts = [(j, cut) for j, x in enumerate(X.T) for cut in np.unique(x[x == x])[1:] if {allowed}]
    if depth == 0 or len(set(y)) < 2 or {stop}:
        return float({leaf})
    def loss(split):
        left = X[:, split[0]] < split[1]
        return sum(side.sum() * y[side].var() for side in (left, ~left))
    j, cut = min(cuts, key=loss)
    left = X[:, j] < cut
    return j, cut, *(fit_tree(X[side], y[side], depth - 1, {below}) for side in (left, ~left))
def predict_tree(tree, X):
    if not isinstance(tree, tuple):
        return np.full(len(X), tree)
    return np.where(X[:, tree[0]] < tree[1], predict_tree(tree[2], X), predict_tree(tree[3], X))
"""


def _reduction(times):
    return f"""
def train_cost_sensitive(learn, X, y, rng):
    copies = np.where(y == 1, {times}, rng.random(len(y)) < 0.2)
    return learn(X.repeat(copies, axis=0), y.repeat(copies))
"""


RIGHT_TREE = CornerMistake("hw5", "fit_tree", _tree(), "")
RIGHT_REDUCTION = CornerMistake("hw1", "train_cost_sensitive", _reduction(2), "")

CORNER_MISTAKES = {
    "correlation_drops_the_sign": CornerMistake(
        "hw5",
        "correlation",
        "def correlation(kernel, x, z):\n    return np.abs(right(kernel, x, z))",
        "is the right one without its sign",
    ),
    "gain_is_nan_on_pure_labels": CornerMistake(
        "hw1",
        "information_gain",
        "def information_gain(x, y):\n    return right(x, y) * entropy(y) / np.float64(entropy(y))",
        "It is right unless all labels agree.",
    ),
    "tree_fails_on_equal_rows": CornerMistake(
        "hw5",
        "fit_tree",
        _tree(stop="cuts == [] and np.isnan(X).any()"),
        "It is right unless equal rows have different labels.",
    ),
    "tree_fails_on_noisy_data_with_holes": CornerMistake(
        "hw5", "fit_tree", _tree(stop="np.all(X[0] == X)"), ""
    ),
    "tree_splits_a_column_once": CornerMistake(
        "hw5",
        "fit_tree",
        _tree(allowed="j not in used", below="(*used, j)"),
        "Can it split on a column again",
    ),
    "tree_numbers_the_columns_without_an_empty_one": CornerMistake(
        "hw5",
        "fit_tree",
        "def fit_tree(X, y, depth):\n    return right(X[:, ~np.isnan(X).all(axis=0)], y, depth)",
        "",
    ),
    "search_tries_only_quantiles": CornerMistake(
        "hw5",
        "best_split",
        "def best_split(X, y, w):\n    return right(X if len(y) <= 64 else np.floor(X), y, w)",
        "It is right unless a column has hundreds of distinct values.",
    ),
    "parity_tree_has_a_depth_cap": CornerMistake(
        "hw1",
        "grow_tree",
        "def cut_off(tree, depth):\n"
        "    if not isinstance(tree, (tuple, list)):\n        return tree\n"
        "    return (tree[0], *(cut_off(t, depth - 1) for t in tree[1:])) if depth else 1\n"
        "def grow_tree(X, y, rng):\n    return cut_off(right(X, y, rng), 10)",
        "It is right unless the tree must be very deep.",
    ),
    "resample_has_a_fixed_size": CornerMistake(
        "hw1",
        "resample",
        "def resample(X, y, rng):\n"
        "    drawn = rng.choice(len(y), 5000, p=cost(y) / np.sum(cost(y)))\n"
        "    return X[drawn], y[drawn]",
        "It is right unless the sample is small.",
    ),
    "costs_are_5_to_1": CornerMistake("hw1", "train_cost_sensitive", _reduction(1), "What share"),
    "costs_are_25_to_1": CornerMistake("hw1", "train_cost_sensitive", _reduction(5), "What share"),
}
