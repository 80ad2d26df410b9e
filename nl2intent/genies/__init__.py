"""The stages that read a question: query, data, date, task, vis, and reduce."""
