"""For each function, the inputs that its contract allows and that code often trips on."""
