"""Named mistakes in problem 2."""

from typing import Any

import numpy as np

from grader import Failure, mistake, unpack

from ..hidden.corners.splits import nothing_gains
from ..public.trees import SPLIT, judge_split
from ..solution.splits import Array, Sums, best_split, split_losses

UNWEIGHTED_SIDES = (
    "Your results add the two sides' variances as they are. Should a light side count as much as "
    "a heavy one?"
)


@mistake(
    "leaf_value", "Your results are the plain mean of `y`. Should a heavier point pull harder?"
)
def unweighted_leaf_mean(y: Array, w: Array) -> Any:
    return np.mean(y)


@mistake("leaf_value", r"Your results are $\sum w_i y_i$. What if the weights do not sum to 1?")
def leaf_not_normalised(y: Array, w: Array) -> Any:
    return np.dot(w, y)


@mistake(
    "split_loss", "Your results measure each side from its plain mean. Is that its leaf value?"
)
def loss_around_unweighted_means(x: Array, y: Array, w: Array, cut: float) -> Any:
    return sum(w[side] @ (y[side] - y[side].mean()) ** 2 for side in (x < cut, x > cut))


@mistake("split_loss", UNWEIGHTED_SIDES)
def child_variances_summed(x: Array, y: Array, w: Array, cut: float) -> Any:
    return sum(
        np.average((y[side] - np.average(y[side], weights=w[side])) ** 2, weights=w[side])
        for side in (x < cut, x > cut)
    )


@mistake(
    "candidate_cuts",
    "Your cuts include one between each pair of equal values. Can a cut separate those?",
)
def cuts_between_repeats(x: Array) -> Any:
    return (np.sort(x)[:-1] + np.sort(x)[1:]) / 2


@mistake("candidate_cuts", "You take midpoints in the order given. Are those points neighbours?")
def cuts_without_sorting(x: Array) -> Any:
    return (x[:-1] + x[1:]) / 2


@mistake(
    "loss_from_sums",
    "Your results match $Q - P^2$. What is the leaf value, if a side's weights do not sum to 1?",
)
def sums_not_divided_by_weight(left: Sums, right: Sums) -> Any:
    return sum(Q - P**2 for _, P, Q in (left, right))


@mistake("loss_from_sums", UNWEIGHTED_SIDES)
def variances_from_sums(left: Sums, right: Sums) -> Any:
    return sum(Q / W - (P / W) ** 2 for W, P, Q in (left, right))


@mistake("move_point", "Your results move the point from left to right. Which side gains it?")
def point_moved_the_wrong_way(left: Sums, right: Sums, w: float, y: float) -> Any:
    point = np.array([w, w * y, w * y**2])
    return tuple(left - point), tuple(right + point)


@mistake("move_point", "You change $Q$ by $(wy)^2$. Is the weight squared in its definition?")
def weight_squared_in_q(left: Sums, right: Sums, w: float, y: float) -> Any:
    point = np.array([w, w * y, (w * y) ** 2])
    return tuple(left + point), tuple(right - point)


@mistake("split_losses", "Your results are right for equal weights. Where does `w` come in?")
def scan_ignores_weights(y: Array, w: Array) -> Any:
    return split_losses(y, np.full(len(y), 1 / len(y)))


@mistake("split_losses", UNWEIGHTED_SIDES)
def scan_sums_variances(y: Array, w: Array) -> Any:
    terms = np.array([w, w * y, w * y**2])
    left = np.cumsum(terms, axis=1)[:, :-1]
    right = terms.sum(axis=1, keepdims=True) - left
    return sum(Q / W - (P / W) ** 2 for W, P, Q in (left, right))


@mistake(
    "split_losses",
    "The values are right, but each cut costs more as $n$ grows. Does your loop sum, slice into a "
    "copy or search the points again for each cut? Carry the three sums from one cut to the next.",
    breaks="linear growth",
)
def every_cut_from_scratch(y: Array, w: Array) -> Any:
    def loss(y: Array, w: Array) -> Any:
        return np.sum(w * (y - np.sum(w * y) / np.sum(w)) ** 2)

    return [loss(y[:at], w[:at]) + loss(y[at:], w[at:]) for at in range(1, len(y))]


def is_best(value: Any, X: Array, y: Array, w: Array) -> bool:
    try:
        judge_split(value, best_split(X, y, w), X, y, w)
    except Failure:
        return False
    return True


def has_ties(X: Array) -> bool:
    return any(len(np.unique(x)) < len(x) for x in X.T)


def loss_in(value: Any) -> float:
    return float(unpack(value, SPLIT)[2])


def has_unsorted_weights(value: Any, X: Array, y: Array, w: Array) -> bool | None:
    """Tied values can be sorted in several orders, so those cases say nothing."""
    return None if has_ties(X) else bool(np.isclose(loss_in(value), weights_not_sorted(X, y, w)[2]))


@mistake(
    "best_split",
    "Your results match a version that sorts the labels but not the weights. "
    "Is `w` put in the same order as `y`?",
    matches=has_unsorted_weights,
)
def weights_not_sorted(X: Array, y: Array, w: Array) -> Any:
    splits = []
    for feature, x in enumerate(X.T):
        order = np.argsort(x)
        ends, losses = x[order], split_losses(y[order], w)
        splits += [
            (feature, ends[at : at + 2].mean(), losses[at]) for at in np.flatnonzero(np.diff(ends))
        ]
    return min(splits, key=lambda split: split[2])


def cuts_inside_a_tie(value: Any, X: Array, y: Array, w: Array) -> bool:
    feature, cut, loss = unpack(value, SPLIT)
    is_tied = np.sum(X[:, int(feature)] == cut) > 1
    return is_best(value, X, y, w) or bool(is_tied and loss <= best_split(X, y, w)[2] + 1e-8)


@mistake(
    "best_split",
    "Your loss is that of a cut between two equal values, which no threshold can make. "
    "Which positions of the scan are real cuts?",
    matches=cuts_inside_a_tie,
)
def cut_between_tied_values(X: Array, y: Array, w: Array) -> Any:
    splits = []
    for feature, x in enumerate(X.T):
        order = np.argsort(x, kind="stable")
        losses = split_losses(y[order], w[order])
        at = int(np.argmin(losses))
        splits.append((feature, x[order][at : at + 2].mean(), losses[at]))
    return min(splits, key=lambda split: split[2])


@mistake(
    "best_split",
    "You find the best split, unless none lowers the loss. Does your search start from the unsplit "
    "loss? Such a split is still wanted: the next one may gain.",
    matches=lambda value, X, y, w: nothing_gains(X, y, w) or is_best(value, X, y, w),
)
def no_split_without_gain(X: Array, y: Array, w: Array) -> Any:
    feature, cut, loss = best_split(X, y, w)
    unsplit = w @ (y - w @ y / w.sum()) ** 2
    return (feature, cut, loss) if loss < unsplit - 1e-9 else (None, None, unsplit)
