"""Work that is done later, or on another thread."""
