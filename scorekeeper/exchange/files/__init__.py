"""Bytes to cells: CSV and its relatives, and Excel workbooks."""
