"""What all games share, and nothing that names one."""
