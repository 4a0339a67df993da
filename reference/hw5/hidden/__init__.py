"""Hidden checks. Their inputs are short numbers, so that a failing one can be worked by hand."""

SEED = "hw5-6f1d93c47be2085a"
