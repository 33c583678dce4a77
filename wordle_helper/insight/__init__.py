"""What the clues say without a search: candidates, reasons, mistakes and hints."""
