"""Records as HTML, terminal text, CSV and CI formats. Nothing here decides a grade."""
