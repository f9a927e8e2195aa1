"""The parts of solving and searching that are best written in Python."""
