"""Reading everyday questions about a sheet of sales, jobs or payments that has no dictionary."""
