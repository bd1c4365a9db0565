"""Advice: the exact coach for La Belle Lucie, a searching guide for the others, and reasons."""
