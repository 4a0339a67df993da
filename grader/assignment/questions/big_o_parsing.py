"""Reads an order of growth from text. Nothing is evaluated as code."""

import math
import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

MAX_CHARACTERS = 200
_MAX_TERMS = 64

_WORDS = {
    "constant": "1",
    "logarithmic": "log n",
    "linear": "n",
    "linearithmic": "n log n",
    "log-linear": "n log n",
    "quadratic": "n^2",
    "cubic": "n^3",
}
# In a string that is not raw, Python has already turned "\theta" or "\frac" into these.
_LOST_BACKSLASHES = {
    "\t(?=heta|imes|ext)": r"\\t",
    "\f": r"\\f",
    "\b": r"\\b",
    "\r(?=ight)": r"\\r",
}
_REWRITES = (
    (r"\\(left|right|bigg?[lr]?|math(cal|rm|bf|it|scr)|operatorname|text(rm)?)(?![a-z])", ""),
    (r"\\[,;! ()\[\]]|[$`~]", " "),
    (r"^\s*[tf]\s*\(\s*n\s*\)\s*(=|∈|\\in\b)", ""),
    (r"\bpow\s*\(\s*(\w+)\s*,([^(),]+)\)", r"\1^(\2)"),
    (r"\\cdot|\\times|[·⋅×∗]|(?<=[\sn\d)])x(?=[\sn\d(])", "*"),
    (r"\*\*", "^"),
    (r"[−–]", "-"),
    (r"[{\[]", "("),
    (r"[}\]]", ")"),
    (r"\\", " "),
    (r"√", " sqrt "),
    (r"\b(in|time|complexity|examples|samples|steps|operations)\b(?: n\b)?|\.\s*$", " "),
    (r"\bsquared\b", "^2"),
    (r"\bcubed\b", "^3"),
    (r"(log|lg)(_\s*\(\s*\w+\s*\)|_\s*(\d+|e)|(2|10)(?=\s*[(n]))", "log"),
)
_BOUND = re.compile(r"^\s*(big[- ]?)?(\(\s*o\s*\)|theta|omega|order(\s+of)?|[oθω])")
_TOKEN = re.compile(r"\s*(\d+(?:\.\d+)?|log|ln|lg|sqrt|frac|exp|[ne^*/+\-()!])")


class Order(NamedTuple):
    """An order of growth: (n!)^factorial · base^n · n^power · (log n)^logs. Larger is faster."""

    factorial: float = 0
    log_base: float = 0
    power: float = 0
    logs: float = 0


class UnreadableOrderError(ValueError):
    """The text is not an order of growth in n."""


_Sum = dict[Order, float]  # each term's coefficient
_ONE, _N = Order(), Order(power=1)


def read_order(text: str) -> Order:
    """The dominant term of text such as "O(n*(n-1))", "Θ(n²)" or "quadratic"."""
    if len(text) > MAX_CHARACTERS:
        raise UnreadableOrderError
    text = _normalise(text)
    tokens = _TOKEN.findall(text)
    if "".join(tokens) != "".join(text.split()):
        raise UnreadableOrderError
    parser = _Parser(tokens[::-1])
    try:
        terms = parser.sum()
    except (ArithmeticError, ValueError, IndexError, RecursionError):
        raise UnreadableOrderError from None
    if parser.tokens or not terms:
        raise UnreadableOrderError
    dominant = max(terms)
    is_positive = terms[dominant] > 0
    if not is_positive or not all(map(math.isfinite, dominant)):
        raise UnreadableOrderError
    return Order(*(round(exponent, 6) for exponent in dominant))


def _normalise(text: str) -> str:
    for pattern, replacement in _LOST_BACKSLASHES.items():
        text = re.sub(pattern, replacement, text)
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁺⁻]+", r"^(\g<0>)", text)
    text = re.sub("[₀-₉]+", r"_\g<0> ", text)
    text = unicodedata.normalize("NFKC", text).lower()
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    text = _BOUND.sub("", text).strip()
    return _WORDS.get(text.strip("() "), text)


@dataclass
class _Parser:
    tokens: list[str]  # the next one is last

    def _take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def sum(self) -> _Sum:
        terms: _Sum = {}
        sign = self._take("+", "-") or "+"
        while sign:
            for order, coefficient in self._product().items():
                terms[order] = terms.get(order, 0) + (coefficient if sign == "+" else -coefficient)
            sign = self._take("+", "-")
        return {order: coefficient for order, coefficient in terms.items() if coefficient}

    def _product(self) -> _Sum:
        terms = self._power()
        while self.tokens and self.tokens[-1] not in "+-)":
            operator = self._take("*", "/")
            if not operator and self._is_at_bare_number():
                raise UnreadableOrderError  # "n2" may be n² with its superscript lost
            factor = self._power()
            terms = _times(terms, _raised(factor, -1) if operator == "/" else factor)
        return terms

    def _is_at_bare_number(self) -> bool:
        """Whether a number comes next, and is not the base of a power."""
        return self.tokens[-1][0].isdigit() and self.tokens[-2:-1] != ["^"]

    def _power(self) -> _Sum:
        base = self._atom()
        if self._take("!"):
            if base != {_N: 1}:
                raise UnreadableOrderError
            base = {Order(factorial=1): 1}
        return _power(base, self._power()) if self._take("^") else base

    def _atom(self) -> _Sum:
        token = self.tokens.pop()
        if token == "(":
            terms = self.sum()
            if not self._take(")"):
                raise UnreadableOrderError
            return terms
        if token in ("log", "ln", "lg"):
            exponent = self._atom() if self._take("^") else {_ONE: 1.0}
            inside = self._atom() if self.tokens[-1] == "(" else self._power()
            return _power(_log(inside), exponent)
        if token == "sqrt":
            return _raised(self._atom(), 0.5)
        if token == "frac":
            return _times(self._atom(), _raised(self._atom(), -1))
        if token == "exp":
            return _power({_ONE: math.e}, self._atom())
        return {_N: 1} if token == "n" else {_ONE: math.e if token == "e" else float(token)}


def _times(left: _Sum, right: _Sum) -> _Sum:
    terms: _Sum = {}
    for a, x in left.items():
        for b, y in right.items():
            order = Order(*(i + j for i, j in zip(a, b, strict=True)))
            terms[order] = terms.get(order, 0) + x * y
    if len(terms) > _MAX_TERMS:
        raise UnreadableOrderError
    return terms


def _raised(terms: _Sum, exponent: float) -> _Sum:
    if exponent in (2, 3, 4):  # multiplied out, since leading terms may cancel later
        return _times(terms, _raised(terms, exponent - 1))
    if exponent == 1:
        return terms
    top = max(terms)
    return {Order(*(part * exponent for part in top)): math.pow(terms[top], exponent)}


def _power(base: _Sum, exponent: _Sum) -> _Sum:
    if set(exponent) <= {_ONE}:
        return _raised(base, exponent.get(_ONE, 0))
    if set(base) != {_ONE} or not set(exponent) <= {_ONE, _N}:
        raise UnreadableOrderError
    order = Order(log_base=math.log(base[_ONE]) * exponent[_N])
    return {order: math.pow(base[_ONE], exponent.get(_ONE, 0))}


def _log(terms: _Sum) -> _Sum:
    top = max(terms)
    if top.factorial > 0:
        return {Order(power=1, logs=1): 1}
    if top.log_base > 0:
        return {_N: top.log_base}
    if top.power > 0:
        return {Order(logs=1): top.power}
    if top == _ONE:
        return {_ONE: math.log(terms[top])}
    raise UnreadableOrderError
