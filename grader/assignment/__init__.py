"""What an assignment is made of, and how its folder is loaded."""
