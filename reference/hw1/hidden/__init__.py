"""Hidden checks. Their inputs are short numbers, so that a failing one can be worked by hand."""

SEED = "hw1-b80e52a7d14c39f6"
