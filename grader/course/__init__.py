"""From automatic results to final grades: people, marks, lateness and gradebooks."""
