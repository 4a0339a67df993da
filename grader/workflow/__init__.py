"""Takes a class from its download to its pages, through intake, grading and the course."""
