"""SQL, transactions and numbered migrations. Each module keeps one kind of record."""
