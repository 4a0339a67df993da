"""From an answer's text to its equalities, and from their sides to expressions."""
