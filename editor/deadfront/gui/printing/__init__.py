"""The print dialog: the options, a live preview, and the way to a PDF or a printer."""
