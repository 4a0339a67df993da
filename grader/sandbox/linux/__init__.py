"""Confinement with what an unprivileged Linux process can do to itself."""
