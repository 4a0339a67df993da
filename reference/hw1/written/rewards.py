"""The steps that earn each rubric item."""

from grader import Reaches

_ERROR = r"\mathrm{err}_{D'}(h)"
_OVER_D = "p D c h x y W"

REWEIGHTING = {
    "Gives the black box a sample that aims at D′": [
        Reaches("D(x, y) c(y) / W", using=_OVER_D, or_defines=True)
    ],
    "Writes the error under D′ as a sum over D": [
        Reaches(_ERROR, using=_OVER_D),
        Reaches(r"\rho(h)", using=_OVER_D, after=r"\mathrm{err}"),
    ],
    "Shows that it equals ρ/W": [
        Reaches(_ERROR, using=r"\rho h W"),
        Reaches(r"\rho(h)", using=r"\mathrm{err} h W"),
    ],
    "Concludes, as W does not depend on the classifier": [
        Reaches(r"\arg\min_h \rho(h)", using=r"\rho h", after=r"\mathrm{err}")
    ],
}

_LOSS = r"\mathrm{E}[(Y - g)^2 \mid x]"
_MEAN = r"\mathrm{E}[Y \mid x]"
_SLOPE = Reaches(rf"2 g - 2 {_MEAN}", using="g p x y X Y")

SQUARED_LOSS = {
    "Conditions on x": [Reaches(_LOSS, or_defines=True), _SLOPE],
    "Expands around the mean, or differentiates": [
        Reaches(_LOSS, when=""),
        Reaches(rf"(g - {_MEAN})^2"),
        _SLOPE,
    ],
    "Arrives at the conditional mean": [Reaches(_MEAN, using="p x y X Y", or_defines=True)],
    "Shows that this is a minimum": [
        Reaches("2", using=""),
        Reaches(rf"(g - {_MEAN})^2"),
        Reaches("0", using="", after=r"\mathrm{E}", when=""),  # the cross term
        Reaches(_LOSS, after=r"\mathrm{Var}", when=""),
    ],
}
