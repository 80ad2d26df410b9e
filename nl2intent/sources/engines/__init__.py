"""One module an engine. Each imports its driver, so import a module only to open that engine."""
