"""What a sheet says, apart from how it is set on the page."""
