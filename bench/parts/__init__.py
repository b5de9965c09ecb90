"""The measurements. Each function makes one table of docs/performance.md."""
