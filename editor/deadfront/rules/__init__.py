"""The checker: each rule with its id, explanation, check and fix."""
