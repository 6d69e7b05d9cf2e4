"""Forms that are described as rows of data, each bound to a part of a scenario or campaign."""
