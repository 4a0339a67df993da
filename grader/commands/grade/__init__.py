"""`grader grade`: takes a class from its download, through grading, to its pages."""
