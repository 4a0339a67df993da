"""The command line's options and help. The work is in `commands`."""
