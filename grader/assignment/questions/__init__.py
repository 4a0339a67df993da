"""The kinds of question that a part can ask."""
