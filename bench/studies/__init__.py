"""The studies' experiments. Each public function that takes a Lab makes one table of docs/studies.md."""
