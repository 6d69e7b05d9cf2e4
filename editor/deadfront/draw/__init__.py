"""The art and the one board painter, for screen, PDF, PNG and SVG."""
