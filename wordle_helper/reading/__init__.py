"""Text and files turned into clues and word lists."""
