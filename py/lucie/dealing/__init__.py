"""Which cards a number, a level or a date stands for."""
