"""A student's code once it is loaded: in a sandbox, or in their own notebook."""
