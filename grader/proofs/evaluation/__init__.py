"""Works out an expression in one instance of a setting, under one reading of it."""
