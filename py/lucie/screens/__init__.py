"""What the page draws, as data: the view of the table, and the dialogs."""
