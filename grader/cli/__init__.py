"""The command line, which only wires the other packages together."""
