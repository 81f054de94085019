"""What people read: the page, its tables and figures, and the lines in the terminal. It only reads results."""
