"""The start page, which shows our scenarios, recent files and any folder as thumbnails."""
