"""What goes back to the LMS: grade sheets, and the pages to hand back."""
