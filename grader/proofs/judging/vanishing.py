"""Keeps an unknown's best value from hiding a slip in a term that vanishes there.

If the best `u` is 3, then `u^2 - 6 u + 9 = -(u - 3)^2` is true at it, and so is a derivative with
the wrong sign. Yet neither was meant for that `u` alone, as `2 u = 6` is.
"""

from grader.proofs.judging.samples import Match, are_equal


def hides_a_slip(failure: Match, match: Match) -> bool:
    """Whether a step fails in its likeliest reading, and matches only through what vanishes."""
    both_move = not any(
        are_equal(before.value, after.value)
        for before, after in zip(failure.pairs[0], match.pairs[0], strict=True)
    )
    is_all_zero = all(are_equal(left.value, 0) for left, _ in match.pairs)
    return both_move and (is_all_zero or _has_vanishing_term(failure, match))


def is_too_convenient(failure: Match, match: Match) -> bool:
    """Whether a step matches only because a guess at a name on both sides makes a term vanish."""
    left, right = match.pairs[0]
    on_left, on_right = (side.trail.guessed | side.trail.aliases for side in (left, right))
    return bool(on_left & on_right) and _has_vanishing_term(failure, match)


def _has_vanishing_term(failure: Match, match: Match) -> bool:
    """Dropping a term that vanishes is a true step, so only the right side's terms count."""
    always_zero = set.intersection(*(right.trail.zero_terms for _, right in match.pairs))
    return bool(always_zero - failure.pairs[0][1].trail.zero_terms)
