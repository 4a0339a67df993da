"""From what a class hands in to statements that can run. Nothing here runs them."""
