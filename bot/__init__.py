"""The application around the engine: settings, command line, downloads, workers and replies."""
