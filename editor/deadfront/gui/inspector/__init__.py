"""The Hex, Battle and Briefing panels. Each file of rows describes a part of one."""
