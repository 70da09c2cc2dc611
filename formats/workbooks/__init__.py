"""XLSX, ODS and XLS, read as they are shown."""
