"""Facts about this distribution of the grader."""

VERSION = "0.1.0"

# The libraries that a student's kit does not install, by the name under which each is imported.
STAFF_LIBRARIES = {"flask": "flask", "werkzeug": "werkzeug", "yaml": "pyyaml"}
