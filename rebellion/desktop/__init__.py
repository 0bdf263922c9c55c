"""What needs an operating system: files, locks, signals, child processes, watching and sound."""
