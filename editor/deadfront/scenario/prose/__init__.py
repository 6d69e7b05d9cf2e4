"""Reading what an author wrote, so that the checker, the sheet and every edit keep words and data in step."""
