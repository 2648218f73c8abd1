"""What lets the site be installed, and opened with no network. See docs/offline.md."""
