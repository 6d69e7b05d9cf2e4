"""The play rules of the zombie and Halloween sets."""
