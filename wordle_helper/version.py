"""The release's number. A new one also makes the cached lists of languages outdated."""

VERSION = "1.5.0"
