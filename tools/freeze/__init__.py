"""Turns the engine, and what it needs of the library, into the page's bytecode."""
