"""Games on paper: worksheets to print, and score sheets to read."""
